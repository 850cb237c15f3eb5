"""Reads a deadline as people type it: a length of time, or a moment."""

from datetime import UTC, datetime, timedelta

from bot import worker

MOST_CHARACTERS = 60
DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)

When = timedelta | datetime
"""A moment, or a length of time. The use case decides from when a length counts."""


async def read(typed: str, now: datetime) -> When:
    """Read a length of time or a moment to come, or refuse by name what is past or could mean two things.

    This is work for a worker process, so authorise first, and call it outside any transaction.
    """
    when: When = await worker.read(worker.ImportedLater("bot.times.phrases:parse"), typed, now)
    return when


def moment(when: When, start: datetime) -> datetime:
    """Return the moment that was meant, counting a length of time from `start`."""
    return start + when if isinstance(when, timedelta) else when


def as_discord_id(moment: datetime) -> int:
    """Return the lowest id that Discord could give to a message that is sent at this moment."""
    return (moment - DISCORD_EPOCH) // timedelta(milliseconds=1) << 22
