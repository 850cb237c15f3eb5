"""Checks the length and form of what people type, for both games."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta

from bot import times
from bot.errors import Refusal

NAME = 60

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_UNSEEN = {"Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def storable(typed: str) -> str:
    """Drop what a database or UTF-8 cannot hold: NUL, and the half emoji that a phone leaves when it cuts text."""
    return _UNSTORABLE.sub("", typed)


def is_blank(typed: str) -> bool:
    """Tell whether a text has nothing that can be seen."""
    return all(unicodedata.category(each) in _UNSEEN or each in _BLANK_LETTERS for each in typed)


def text(typed: str, what: str, limit: int) -> str:
    """Return the text trimmed, or refuse it when empty or too long. `what` reads like "An action"."""
    trimmed = storable(typed).strip()
    if is_blank(trimmed):
        raise Refusal(f"{what} cannot be empty. Write something and send it again.")
    if len(trimmed) > limit:
        raise Refusal(f"{what} can be {limit:,} characters at most, and this is {len(trimmed):,}. Shorten it.")
    return trimmed


def optional_text(typed: str | None, what: str, limit: int) -> str:
    """Like `text`, for something that may be left out."""
    return text(typed, what, limit) if typed and not is_blank(typed) else ""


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
    """Read a length of time such as `2 weeks` or `36h`. `times.read` takes a moment too."""
    now = datetime.now(UTC)
    return times.moment(times.parse(typed, now), now) - now
