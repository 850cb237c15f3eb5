"""Names as people type them."""

import re
import unicodedata

from bot import limits

_NUMBER = re.compile(r"\s*#([0-9]{1,18})(?:\s*$| · )")


def key(name: str) -> str:
    """Return what two spellings of a name share: its characters, less case, spacing and anything invisible."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if not each.isspace() and unicodedata.category(each) not in ("Cc", "Cf"))


def checked(typed: str, what: str) -> str:
    """Return a new name tidied, or refuse one that is too long or has nothing to see."""
    return limits.name(typed if key(typed) else "", what)


def listed(typed: str) -> list[str]:
    """Split a list of names at its commas."""
    return [name for name in re.split("[,，、،\n]", typed) if name.strip()]


def numbered(number: int, *parts: str) -> str:
    """Label a run or an event so that `number` reads it back. Discord sends the label when a pick is pasted."""
    return " · ".join([f"#{number}", *parts])


def number(typed: str) -> int | None:
    """Read `#12`, alone or at the start of a label."""
    match = _NUMBER.match(typed)
    return int(match[1]) if match else None
