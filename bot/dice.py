"""Dice that anyone can check: each value follows from a committed key and from what the player supplied."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

KEY_BYTES = 32
DEADLINE_NONCE = 0
"""Stands in for the interaction id when a deadline, not a person, asks for a roll."""
ENTRY_NONCE = 0
"""The nonce of every die whose key follows from an entry."""


@dataclass(frozen=True, slots=True)
class Die:
    """One die as a record lists it. The nonce is text because JSON readers round large numbers."""

    index: int
    nonce: str
    sides: int
    value: int


class Mismatch(Exception):
    """A record says something that its key or the rules do not support."""


def new_key() -> bytes:
    """Choose the secret behind one event's or one character's dice."""
    return secrets.token_bytes(KEY_BYTES)


def commitment(key: bytes) -> str:
    """Return what is shown in place of the key until the end."""
    return hashlib.sha256(key).hexdigest()


def entry_key(event_key: bytes, entry: str) -> bytes:
    """Return the key of the run with this entry. It tells nothing of the event's key, or of any other run's."""
    return hmac.digest(event_key, _utf8(entry), "sha256")


def action_nonce(action: str) -> str:
    """Return the nonce of the die that is rolled for this action."""
    return hashlib.sha256(_utf8(action)).hexdigest()


def roll(key: bytes, index: int, nonce: int | str, sides: int) -> Die:
    """Roll the key's die number `index`."""
    digest = hmac.digest(key, _utf8(f"{index}:{nonce}"), "sha256")
    return Die(index, str(nonce), sides, int.from_bytes(digest) % sides + 1)


def verify(key: bytes, committed: str, dice: Sequence[Die]) -> None:
    """Raise `Mismatch` at the first thing that the key does not explain."""
    if commitment(key) != committed.lower():
        raise Mismatch("The key does not match the commitment.")
    for index, die in enumerate(dice):
        if die.index != index:
            raise Mismatch(f"Die {index} is missing: the record has die {die.index} in its place.")
        if die.sides < 1:
            raise Mismatch(f"Die {index} has {die.sides} sides.")
        expected = roll(key, index, die.nonce, die.sides).value
        if die.value != expected:
            raise Mismatch(f"Die {index} is recorded as {die.value}, but the key gives {expected}.")


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # a record's JSON can hold half a character, which is then a mismatch
