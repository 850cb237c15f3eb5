"""Deadlines are columns: a row says when it next needs attention, and one worker waits for the earliest."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import InstrumentedAttribute

from bot.delivery import pauses
from bot.errors import NotSaved
from bot.storage.runtime import Runtime

log = logging.getLogger(__name__)

RETRY = timedelta(minutes=5)
AT_ONCE = 50


@dataclass(frozen=True, eq=False)
class Deadline:
    """One table's alarm column and what to do when it is due. Setting the column calls for `Job.DEADLINES`.

    `fire` takes the row's id. It must lock the row, check again that it is due, and move or clear the alarm:
    that is what makes a deadline fire once when two processes wake for it.
    """

    id: InstrumentedAttribute[int]
    alarm: InstrumentedAttribute[datetime | None]
    fire: Callable[[Runtime, int], Awaitable[None]]


class DeadlineWorker:
    """Fires what is due. A row that fails is set aside for a while, so that it holds up no other."""

    def __init__(self, runtime: Runtime, deadlines: Sequence[Deadline]) -> None:
        self._runtime = runtime
        self._set_aside: dict[Deadline, dict[int, datetime]] = {deadline: {} for deadline in deadlines}

    async def fire_due(self) -> datetime | None:
        """Fire the deadlines that have passed, and return when to look again."""
        alarms = [await self._fire_due(deadline) for deadline in self._set_aside]
        return min(filter(None, alarms), default=None)

    async def _fire_due(self, deadline: Deadline) -> datetime | None:
        now = self._runtime.clock()
        aside = {row: at for row, at in self._set_aside[deadline].items() if not pauses.is_over(at, now, RETRY)}
        self._set_aside[deadline] = aside
        async with self._runtime.reading() as tx:
            set_ = select(deadline.id, deadline.alarm).where(deadline.alarm.is_not(None), deadline.id.not_in(aside))
            alarms = {row: at for row, at in await tx.execute(set_.order_by(deadline.alarm).limit(AT_ONCE)) if at}
        for row in [row for row, at in alarms.items() if at <= now]:
            try:
                await deadline.fire(self._runtime, row)
            except NotSaved:
                raise
            except Exception:
                log.exception("The deadline %s of row %d failed", deadline.alarm, row)
                aside[row] = now + RETRY
        return min([*alarms.values(), *aside.values()], default=None)
