"""The players' clocks run only while people can play: while their server's shard and the shard for DMs are connected.

Each shard notes the time every few seconds. A gap in those notes is an outage, whatever caused it, and every deadline
in that shard's servers is moved by its length before any of them fires.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import InstrumentedAttribute

from bot.errors import NotSaved
from bot.storage.runtime import Runtime, Transaction
from bot.storage.shards import Shards
from bot.storage.tables import ShardRow

log = logging.getLogger(__name__)

DM_SHARD = 0
SHORTEST = timedelta(seconds=10)
"""A shorter gap is no outage. Workers take a step twice in this time."""
NOTE_EVERY = timedelta(seconds=3)
NOTICEABLE = 1 / 10
"""A moved deadline is announced if it moved by this share of the time left. A smaller move shows only on the board."""


@dataclass(frozen=True, slots=True)
class Outage:
    since: datetime
    until: datetime

    def length_after(self, moment: datetime | None) -> timedelta:
        return max(self.until - max(self.since, moment or self.since), timedelta())


def is_noticeable(lost: timedelta, left: timedelta) -> bool:
    """Tell whether to announce a deadline that has moved by `lost`, and is now `left` away."""
    return timedelta() < left * NOTICEABLE <= lost


@dataclass(frozen=True, eq=False)
class Clock:
    """The rows of one table that have a time limit for players, and how to extend a row's limit after an outage.

    `make_up` can be called again for the same outage, after a crash. So a row stores from when its clock has run.
    """

    id: InstrumentedAttribute[int]
    guild_id: InstrumentedAttribute[int]
    is_running: ColumnElement[bool]
    make_up: Callable[[Transaction, int, Outage], Awaitable[None]]


class OutageWatch:
    """Detects outages on one process's shards. Unless `polled`, a gap counts only if the connection was lost."""

    def __init__(self, runtime: Runtime, clocks: Sequence[Clock], *, polled: bool) -> None:
        self._runtime = runtime
        self._clocks = clocks
        self._polled = polled
        self._connected: set[int] = set()
        self._noted_at: dict[int, datetime] = {}
        """When each shard was last noted as playable. A shard is removed when it disconnects."""

    def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._noted_at.pop(shard_id, None)

    async def playable(self, shard_count: int) -> Shards:
        """Make up for any outage that has ended, and return this process's shards whose deadlines may fire."""
        now = self._runtime.clock()
        if any(at is None or not at <= now < at + NOTE_EVERY for at in map(self._noted_at.get, self._connected)):
            await self._look(shard_count, now)
        return Shards(shard_count, tuple(self._noted_at))

    async def _look(self, shard_count: int, now: datetime) -> None:
        seen_at = await _last_seen(self._runtime, shard_count)
        up = set(self._connected)
        if DM_SHARD not in up and now - seen_at[DM_SHARD] >= SHORTEST:
            self._noted_at = {}
            return
        for shard_id in sorted(up):
            if now - seen_at[shard_id] >= SHORTEST and (self._polled or shard_id not in self._noted_at):
                await self._make_up_for(Outage(seen_at[shard_id], now), Shards(shard_count, (shard_id,)))
        async with self._runtime.transaction() as tx:
            await tx.execute(update(ShardRow).where(ShardRow.id.in_(up)).values(seen_at=tx.now))
        self._noted_at = dict.fromkeys(up & self._connected, tx.now)

    async def _make_up_for(self, outage: Outage, shards: Shards) -> None:
        log.info("Nobody could play on shard %d for %s. Its deadlines move", *shards.ids, outage.length_after(None))
        for clock in self._clocks:
            async with self._runtime.reading() as tx:
                rows = (await tx.scalars(select(clock.id).where(clock.is_running, shards.hold(clock.guild_id)))).all()
            for row in rows:
                try:
                    async with self._runtime.transaction() as tx:
                        await clock.make_up(tx, row, outage)
                except NotSaved:
                    raise
                except Exception:
                    log.exception("The deadlines of row %d in %s were not moved", row, clock.id)


async def _last_seen(runtime: Runtime, shard_count: int) -> dict[int, datetime]:
    """Return when people could last play on each shard. A new shard takes the latest time of the old ones."""
    every = select(ShardRow.id, ShardRow.seen_at)
    async with runtime.reading() as tx:
        seen_at = dict((await tx.execute(every)).all())
    if seen_at.keys() == set(range(shard_count)):
        return seen_at
    async with runtime.transaction() as tx:
        rows = [{"id": shard_id, "seen_at": max(seen_at.values(), default=tx.now)} for shard_id in range(shard_count)]
        await tx.execute(delete(ShardRow).where(ShardRow.id >= shard_count))
        await tx.execute(tx.upsert(ShardRow).values(rows).on_conflict_do_nothing())
        return dict((await tx.execute(every)).all())
