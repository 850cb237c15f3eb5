"""Reads a deadline as people type it: a length of time, or a moment."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytimeparse2

from bot.errors import Refusal

SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=366)
MOST_CHARACTERS = 60
EXAMPLES = "like 2 weeks, 36h or 2027-01-15 20:00 UTC"

When = timedelta | datetime
"""A length of time, which counts from wherever the use case says, or a moment."""

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_BARE_NUMBER = re.compile(r"[\d\s.,+-]{1,6}|\d+|\d+e\d+")
_DAY_AND_MONTH_IN_FIGURES = re.compile(r"(?<![\d/.-])\d{1,2}(?:/\d{1,2}(?!\d)|([.-])\d{1,2}\1\d{2,4})")
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d\s*[ap]\.?m\b|noon|midnight")


async def read(typed: str, now: datetime) -> When:
    """Read a length of time or a moment to come, or refuse by name what is past or could mean two things."""
    return await asyncio.to_thread(parse, typed, now)  # the first use imports dateparser, which takes a while


def moment(when: When, start: datetime) -> datetime:
    """Return the moment that was meant, counting a length of time from `start`."""
    return start + when if isinstance(when, timedelta) else when


def parse(typed: str, now: datetime) -> When:
    """Do what `read` does, in this thread."""
    when = _parse(typed.strip().rstrip(".!"), now) if len(typed) <= MOST_CHARACTERS else None
    if when is None:
        raise Refusal(f"I could not read that time. Write a length of time or a moment, {EXAMPLES}.")
    length = when if isinstance(when, timedelta) else when - now
    if length <= timedelta(0):
        raise Refusal(f"That time is in the past. Write one that is still to come, {EXAMPLES}.")
    if not SHORTEST <= length <= LONGEST:
        raise Refusal(f"That time must be between a minute and a year away. Try something {EXAMPLES}.")
    return when


def _parse(typed: str, now: datetime) -> When | None:
    if stamp := _TIMESTAMP.fullmatch(typed):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if _BARE_NUMBER.fullmatch(typed):
        raise Refusal(f"A number alone could be hours, days or weeks. Add its unit, {EXAMPLES}.")
    if _DAY_AND_MONTH_IN_FIGURES.search(typed):
        raise Refusal(f"I cannot tell the day from the month in that date. Put the year first, {EXAMPLES}.")
    has_time_of_day = _TIME_OF_DAY.search(typed.lower())
    if not has_time_of_day and (seconds := pytimeparse2.parse(typed)) is not None:
        return timedelta(seconds=max(min(seconds, 2 * LONGEST.total_seconds()), 0))
    if not has_time_of_day and (later := _in_words(typed, now, ["relative-time"])):
        return later.replace(tzinfo=UTC) - now
    found = _in_words(typed, now, ["relative-time", "absolute-time"])
    if found and found.tzinfo is None:
        raise Refusal(f"That needs a time of day and a time zone, since readers live in different ones, {EXAMPLES}.")
    return found and found.astimezone(UTC)


def _in_words(typed: str, now: datetime, parsers: list[str]) -> datetime | None:
    import dateparser

    base = now.astimezone(UTC).replace(tzinfo=None)
    settings = {"PARSERS": parsers, "RELATIVE_BASE": base, "PREFER_DATES_FROM": "future"}
    found: datetime | None = dateparser.parse(typed, languages=["en"], settings=settings)
    return found
