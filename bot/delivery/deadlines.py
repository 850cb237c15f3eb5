"""Deadlines are columns: a row says when it next needs attention, and one worker waits for the earliest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from sqlalchemy import Executable, SQLColumnExpression, bindparam, select
from sqlalchemy.orm import InstrumentedAttribute

from bot.delivery import pauses
from bot.errors import NotSaved
from bot.storage.runtime import Runtime
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

RETRY = timedelta(minutes=5)
AT_ONCE = 50
EVERYWHERE = Shards()


@dataclass(frozen=True, eq=False)
class Deadline:
    """One table's alarm column and what to do when it is due. Setting the column calls for `Job.DEADLINES`.

    `fire` takes the row's id. It must lock the row, check again that it is due, and move or clear the alarm:
    that is what makes a deadline fire once when two processes wake for it.

    A deadline for players has a `guild_id`, and does not fire during that server's outage. See `bot.delivery.outages`.
    """

    id: InstrumentedAttribute[int]
    alarm: InstrumentedAttribute[datetime | None]
    fire: Callable[[Runtime, int], Awaitable[None]]
    guild_id: SQLColumnExpression[int] | None = None
    """The row's server. If it is null, the deadline fires even during an outage."""
    at_once: int = AT_ONCE
    """How many rows may fire in one step. Other deadlines wait for it, and ten seconds look like an outage."""
    together: int = 1
    """How many rows may fire side by side. Each waits behind every click that is waiting for the database."""


class DeadlineWorker:
    """Fires what is due. A row that fails is set aside for a while, so that it holds up no other."""

    def __init__(self, runtime: Runtime, deadlines: Sequence[Deadline]) -> None:
        self._runtime = runtime
        self._set_aside: dict[Deadline, dict[int, datetime]] = {deadline: {} for deadline in deadlines}

    async def fire_due(self, playable: Shards = EVERYWHERE) -> datetime | None:
        """Fire the deadlines that have passed, and return when to look again."""
        now = self._runtime.clock()
        self._set_aside = {deadline: pauses.not_over(aside, now, RETRY) for deadline, aside in self._set_aside.items()}
        async with self._runtime.reading() as tx:
            alarms: dict[Deadline, dict[int, datetime]] = {
                deadline: dict((await tx.execute(_next_alarms(deadline, playable), {"aside": list(aside)})).all())
                for deadline, aside in self._set_aside.items()
            }
        return min(filter(None, [await self._fire_due(*each, now) for each in alarms.items()]), default=None)

    async def _fire_due(self, deadline: Deadline, alarms: dict[int, datetime], now: datetime) -> datetime | None:
        aside = self._set_aside[deadline]
        due = [row for row, at in alarms.items() if at <= now]
        for first in range(0, len(due), deadline.together):
            rows = due[first : first + deadline.together]
            errors = await asyncio.gather(*(deadline.fire(self._runtime, row) for row in rows), return_exceptions=True)
            for row, error in zip(rows, errors, strict=True):
                if isinstance(error, NotSaved):
                    raise error
                if error:
                    log.error("The deadline %s of row %d failed", deadline.alarm, row, exc_info=error)
                    aside[row] = now + RETRY
        return min([*alarms.values(), *aside.values()], default=None)


@lru_cache(maxsize=64)
def _next_alarms(deadline: Deadline, playable: Shards) -> Executable:
    """Return the query for a deadline's earliest rows. It is kept, since building it costs more than running it."""
    not_aside = deadline.id.not_in(bindparam("aside", expanding=True))
    rows = select(deadline.id, deadline.alarm).where(deadline.alarm.is_not(None), not_aside)
    if deadline.guild_id is not None:
        rows = rows.where(deadline.guild_id.is_(None) | playable.hold(deadline.guild_id))
    return rows.order_by(deadline.alarm).limit(deadline.at_once)
