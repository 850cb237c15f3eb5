"""Tells whether a draft is still what a form showed when it was opened."""

import zlib

from bot.errors import Refusal


def version(*shown: object) -> int:
    """Return a number that stands for what a form shows, short enough for the form's id."""
    return zlib.crc32(repr(shown).encode()) + 1


def require_unchanged(opened_on: int | None, *present: object) -> None:
    """Refuse a form if the `present` values have changed since it was opened.

    `opened_on` is their `version` at that time. A slash command has none, and is never refused.
    """
    if opened_on and opened_on != version(*present):
        raise Refusal("That has changed since you opened the form, so I kept the newer text. Open the form again.")
