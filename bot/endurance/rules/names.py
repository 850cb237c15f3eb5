"""Names as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from bot import limits, names

T = TypeVar("T")

BETWEEN_PARTS = " · "

_NUMBER = re.compile(r"\s*#([0-9]{1,18})(?:\s*$| · )")
_ROLE = re.compile(r"<@&([0-9]{1,19})>")
_PERSON = re.compile(r"<@!?([0-9]{1,19})>")
_BETWEEN = re.compile(r"[,，、،\n](?: *(?:and|&)(?![^\s,]))?")
_LARGEST_ID = 2**63 - 1


def key(name: str) -> str:
    """Return a name without its case, spacing and invisible characters. No two stored names have the same key."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if not each.isspace() and unicodedata.category(each) not in ("Cc", "Cf"))


def find(typed: str, things: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """Return the things of this name. Of stored names that fold alike, such as Crete and Crête, the closer wins."""
    found = names.find(typed, things, lambda thing: [name_of(thing)])
    return [thing for thing in found if key(name_of(thing)) == key(typed)] or found


def checked(typed: str, limit: limits.Limit) -> str:
    """Return a new name on one line, or refuse one that is too long or has no visible character."""
    return limits.line(typed if names.fold(typed) else "", limit)


def listed(typed: str) -> list[str]:
    """Split a list of names at its commas, dropping an "and" after a comma. A role's mention needs no commas."""
    return [name for name in _BETWEEN.split(_ROLE.sub(r",\g<0>,", typed)) if name.strip()]


def may_be_several(name: str) -> bool:
    """Tell whether one name also reads as a list, as "Ember and Stone" does."""
    return len(listed(re.sub(r"\s(?:and|&)\s", ",", name))) > 1


def mentioned_role(typed: str) -> int | None:
    return _mentioned(_ROLE, typed)


def mentioned_person(typed: str) -> int | None:
    return _mentioned(_PERSON, typed)


def numbered(number: int, *parts: str) -> str:
    """Return a label that starts with `#12`, which `number` reads. Discord sends the label when a pick is pasted."""
    return BETWEEN_PARTS.join([f"#{number}", *parts])


def number(typed: str) -> int | None:
    """Read `#12`, alone or at the start of a label."""
    match = _NUMBER.match(typed)
    return int(match[1]) if match else None


def is_label(typed: str) -> bool:
    """Tell whether this is a suggestion's whole label. `#12` alone is not one, since it may be someone's name."""
    return number(typed) is not None and BETWEEN_PARTS in typed


def _mentioned(mention: re.Pattern[str], typed: str) -> int | None:
    found = mention.fullmatch(typed.strip())
    return int(found[1]) if found and int(found[1]) <= _LARGEST_ID else None
