"""Picks a line from the theme, and fills in its characters, places and things."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

from bot.language import Listed
from bot.survival import themes
from bot.survival.themes import Forms
from cogs.framework import text

_SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")

Value = str | Sequence[Forms]
"""A character's name, ready to be shown, or one or more places or things."""


def pick(kind: str, seed: int = 0, nth: int = 0) -> str:
    """Return the line for a list's `nth` use. Each seed has its own order, and goes through the whole list."""
    theme = themes.in_use()
    every = theme.lines.get(kind) or theme.scenery[kind]
    return Random(f"{seed} {kind}").sample(every, len(every))[nth % len(every)]


def fill(line: str, escape: Callable[[str], str] = text.escape, /, **values: Value) -> str:
    """Write a line, by default as Markdown in which the theme's own text stays text."""

    def worded(slot: re.Match[str]) -> str:
        value = values[slot[1].lower()]
        if isinstance(value, str):
            return value
        words = escape(str(Listed(forms[slot[2] or "name"] for forms in value)))
        return words[:1].upper() + words[1:] if slot[1].istitle() else words

    return _SLOT.sub(worded, escape(line))


def place(name: str) -> Forms:
    return themes.in_use().places[name]


def place_name(name: str) -> str:
    return place(name)["name"]


def thing(noun: str) -> Forms:
    """Return a thing's forms. An id that the theme lacks shows as it was stored, so its message still goes out."""
    return themes.in_use().things.get(noun) or defaultdict(lambda: noun)
