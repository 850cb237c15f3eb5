"""Dice that anyone can check: each value follows from a committed key and from what the player supplied."""

import hashlib
import hmac
import secrets
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

KEY_BYTES = 32
DEADLINE_NONCE = 0
"""Stands in for the interaction id when a deadline, not a person, asks for a roll."""
ENTRY_NONCE = 0
"""The nonce of every die that is rolled with an `entry_key`."""


@dataclass(frozen=True, slots=True)
class Die:
    """One die as a record lists it. The nonce is text because JSON readers round large numbers."""

    index: int
    nonce: str
    sides: int
    value: int


@dataclass(frozen=True, slots=True)
class OldKey:
    """A key that a restore replaced. It was used for the die indexes, run ids or turns below `until`."""

    key: bytes = field(repr=False)
    until: int
    action_sent: bool = False
    """Whether the action for the next die was known when the new key was chosen."""


class KeyChange(Protocol):
    """The die from which a record uses a new key, made after a restore."""

    @property
    def first_die(self) -> int: ...
    @property
    def commitment(self) -> str: ...
    @property
    def key(self) -> str | None: ...


class Mismatch(Exception):
    """A record says something that its key or the rules do not support."""


def new_key() -> bytes:
    """Choose the secret behind one event's or one character's dice."""
    return secrets.token_bytes(KEY_BYTES)


def commitment(key: bytes) -> str:
    """Return the key's hash, which is shown while the key itself is still secret."""
    return hashlib.sha256(key).hexdigest()


def entry_key(event_key: bytes, entry: str) -> bytes:
    """Return the key of the run with this entry. It tells nothing of the event's key, or of any other run's."""
    return hmac.digest(event_key, _utf8(entry), "sha256")


def action_nonce(action: str) -> str:
    return hashlib.sha256(_utf8(action)).hexdigest()


def roll(key: bytes, index: int, nonce: int | str, sides: int) -> Die:
    digest = hmac.digest(key, _utf8(f"{index}:{nonce}"), "sha256")
    return Die(index, str(nonce), sides, int.from_bytes(digest) % sides + 1)


def verify(
    key: bytes, committed: str, dice: Sequence[Die], changes: Sequence[KeyChange] = (), erased: Container[int] = ()
) -> None:
    """Raise `Mismatch` unless each key matches its commitment, and each die follows from the key then in use.

    `erased` has the index of each die that cannot be worked out again, because its nonce is gone.
    """
    if commitment(key) != committed.lower():
        raise Mismatch("The key does not match the commitment.")
    if any(a > b for a, b in pairwise([0, *(change.first_die for change in changes), len(dice)])):
        raise Mismatch("The key_changes are out of order, or name a die that the record does not reach.")
    new_keys = {change.first_die: _new_key_of(change) for change in changes}
    for index, die in enumerate(dice):
        if die.index != index:
            raise Mismatch(f"Die {index} is missing: the record has die {die.index} in its place.")
        if die.sides < 1:
            raise Mismatch(f"Die {index} has {die.sides} sides.")
        key = new_keys.get(index, key)
        expected = roll(key, index, die.nonce, die.sides).value
        if die.value != expected and index not in erased:
            raise Mismatch(f"Die {index} is recorded as {die.value}, but the key gives {expected}.")


def _new_key_of(change: KeyChange) -> bytes:
    key = bytes.fromhex(change.key or "")
    if not key or commitment(key) != change.commitment.lower():
        raise Mismatch(f"The key from die {change.first_die} on is missing, or does not match its commitment.")
    return key


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # a record's JSON can hold half a character, which is then a mismatch
