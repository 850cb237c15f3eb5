"""Checks the length and form of what people type, for both games."""

import re
from datetime import timedelta

import pytimeparse2

from bot.errors import Refusal

NAME = 60
SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=366)


def text(typed: str, what: str, limit: int) -> str:
    """Return the text trimmed, or refuse it when empty or too long. `what` reads like "An action"."""
    trimmed = typed.strip()
    if not trimmed:
        raise Refusal(f"{what} cannot be empty. Write something and send it again.")
    if len(trimmed) > limit:
        raise Refusal(f"{what} can be {limit:,} characters at most, and this is {len(trimmed):,}. Shorten it.")
    return trimmed


def optional_text(typed: str | None, what: str, limit: int) -> str:
    """Like `text`, for something that may be left out."""
    return text(typed, what, limit) if typed and typed.strip() else ""


def name(typed: str, what: str) -> str:
    """Return a name on one line with single spaces, or refuse it."""
    return text(" ".join(typed.split()), what, NAME)


def whole_number(typed: str, what: str) -> int:
    """Read a signed whole number, with whichever dash a phone has put in front."""
    number = re.fullmatch(r"\s*(?:\+|(?P<minus>[-−–—]))?\s*(?P<digits>\d{1,9})\s*", typed)
    if number is None:
        raise Refusal(f"{what} has to be a whole number, such as -3 or +2. Try again.")
    return -int(number["digits"]) if number["minus"] else int(number["digits"])


def duration(typed: str) -> timedelta:
    """Read a length of time such as `2 weeks` or `36h`."""
    # A bare number or 1:30 would be read as seconds, which nobody means here.
    has_unit = len(typed) <= NAME and re.search(r"[a-z]\s*$", typed, re.IGNORECASE)
    seconds = pytimeparse2.parse(typed.strip()) if has_unit else None
    if seconds is None:
        raise Refusal("I could not read that length of time. Write a number and a unit, like 2 weeks, 3 days or 36h.")
    if not SHORTEST.total_seconds() <= seconds <= LONGEST.total_seconds():
        raise Refusal("A length of time must be between a minute and a year. Try something like 2 weeks or 36h.")
    return timedelta(seconds=seconds)
