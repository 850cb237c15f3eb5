"""What checking a record has proved and what it has not, in the same words for both games."""

import unicodedata
from collections.abc import Sequence

from bot.dice import KeyChange

HEX_32_BYTES = r"^[0-9a-fA-F]{64}$"

PROVED, NOT_PROVED, COMPARE = HEADINGS = ("Proved:", "Not proved:", "Compare with the public posts:")

OLD_SCHEME = (
    "That nobody chose the dice. The record has no fixed_by, as under release 1.0, where each die also depends on a "
    "number that players never see. Whoever wrote the record could have picked those numbers."
)
WHOLE = "That the record is whole. A shortened record also adds up."
NOT_FORESEEN = "That nobody knew the dice in advance. Someone who reads the bot's database can foresee them."


def account(result: str, *, proved: Sequence[str], gaps: Sequence[str] = (), compare: Sequence[str]) -> str:
    """Give the account of a record in which no mismatch was found, as plain lines.

    `gaps` are the reasons why this record, unlike the best, leaves room for chosen dice. Any gap weakens the verdict.
    """
    verdict = (
        f"Verified in part ({result}). This record does NOT show that nobody chose the dice."
        if gaps
        else f"Verified ({result}). If it agrees with the public posts, nobody chose or changed these dice."
    )
    sections = {PROVED: proved, NOT_PROVED: [*gaps, WHOLE, NOT_FORESEEN], COMPARE: compare}
    blocks = ("\n".join([heading, *(f"- {line}" for line in lines)]) for heading, lines in sections.items())
    return "\n\n".join([verdict, *blocks])


def key_changed(change: KeyChange) -> str:
    """Say what was checked of a key that a restore made."""
    return (
        f"The key changed at a restore. The dice from die {change.first_die} on follow from the new key, "
        "which matches its own commitment."
    )


def visible(text: str) -> str:
    """Spell out the characters that cannot be seen, with which a forger could vary a text and so its dice."""
    return "".join(f"<U+{ord(each):04X}>" if _is_unseen(each) else each for each in text)


def _is_unseen(character: str) -> bool:
    return not character.isprintable() or "VARIATION SELECTOR" in unicodedata.name(character, "")
