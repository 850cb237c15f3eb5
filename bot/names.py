"""Finds what a person means by a name, for commands and autocomplete alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
CLOSE_ENOUGH = 70
"""How alike two names must be, out of 100, for one to be suggested for the other."""

# Accents of Latin, Greek and Cyrillic letters, and what only chooses an emoji's look. Other scripts' marks are letters.
_DECORATION = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_PLAINER = {"'": "‘’‛ʼ`´′", '"': "“”„″", "-": "‐‑‒–—−", "o": "ø", "l": "ł", "d": "đ", "i": "ı"}
_LOOKALIKES = {ord(fancy): plain for plain, others in _PLAINER.items() for fancy in others}


def fold(name: str) -> str:
    """Return what the ways of typing one name share: no case, spacing, accents, fancy letters or curly quotes."""
    plain = unicodedata.normalize("NFKD", name.translate(_LOOKALIKES)).casefold().translate(_LOOKALIKES)
    kept = _DECORATION.sub("", plain)
    return "".join(each for each in kept if not each.isspace() and unicodedata.category(each) not in ("Cc", "Cf", "Cs"))


def find(typed: str, things: Iterable[T], names_of: Callable[[T], Iterable[str]]) -> list[T]:
    """Return the things that have exactly this name or, if none has, those that have it once folded."""
    named = [(thing, list(names_of(thing))) for thing in things]
    exact = [thing for thing, names in named if typed.strip() in names]
    folded = fold(typed)
    return exact or [thing for thing, names in named if folded and folded in map(fold, names)]


def contains(name: str, typed: str) -> bool:
    """Tell whether to offer a name to someone who has typed this much."""
    return fold(typed) in fold(name)


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """Return a sentence that suggests the nearest name, with a space before it, or nothing if none is near."""
    from rapidfuzz import process

    nearest = process.extractOne(typed, list(names), processor=fold, score_cutoff=CLOSE_ENOUGH)
    return f" Did you mean {nearest[0]}?" if nearest else ""
