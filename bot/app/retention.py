"""Deletes what is no longer needed: the data of servers that removed the bot, refused notices, old ids and copies."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Table, delete, select, union, update

from bot.delivery.outbox import Obstacle
from bot.endurance.storage.tables import PortraitRow
from bot.errors import describe_error
from bot.storage import schema
from bot.storage.runtime import Runtime
from bot.storage.tables import Base, HandledInteraction, QueuedNotice, Removal, distinct_values
from bot.survival.storage.tables import Game

log = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=30)
REPEATS_WITHIN = timedelta(days=1)
"""How long an interaction's id is kept: far longer than the interaction can be answered for."""
ROWS_AT_ONCE = 200
LARGE_ROWS = {Game.__tablename__, PortraitRow.__tablename__}
"""These are deleted one at a time. A game's whole history goes with its row."""


@dataclass(frozen=True, slots=True)
class ServerList:
    """The servers that Discord lists for one process's shards, including those in an outage."""

    present: Collection[int]
    shard_count: int = 1
    shard_ids: Collection[int] = (0,)

    def lacks(self, guild_id: int) -> bool:
        """Whether the server has removed the bot. Another shard's servers are for that shard to judge."""
        return (guild_id >> 22) % self.shard_count in self.shard_ids and guild_id not in self.present


async def purge_removed_servers(runtime: Runtime, servers: ServerList) -> datetime | None:
    """Start or cancel each server's 30 days, purge those whose time is up, and return when the next one's will be.

    This is not a `Deadline`, because only a connected shard knows that the server has not added the bot again.
    """
    async with runtime.reading() as tx:
        in_each = [distinct_values(table.c.guild_id, name=f"servers_in_{table.name}") for table in _server_tables()]
        stored = await tx.scalars(union(*map(select, in_each)))
        gone = [guild_id for guild_id in stored if guild_id and servers.lacks(guild_id)]
    async with runtime.transaction() as tx:
        purge_at = {removal.guild_id: removal.purge_at for removal in await tx.scalars(select(Removal))}
        returned = [guild_id for guild_id in purge_at if guild_id in servers.present]
        await tx.execute(delete(Removal).where(Removal.guild_id.in_(returned)))
        for guild_id in set(gone) - purge_at.keys():
            purge_at[guild_id] = tx.now + KEPT_FOR
            removal = tx.upsert(Removal).values(guild_id=guild_id, purge_at=purge_at[guild_id])
            await tx.execute(removal.on_conflict_do_nothing())
    for guild_id in gone:
        if purge_at[guild_id] <= tx.now:
            await _purge(runtime, guild_id)
    return min((purge_at[guild_id] for guild_id in gone if purge_at[guild_id] > tx.now), default=None)


async def expire_refused_notices(runtime: Runtime) -> None:
    """Delete notices that Discord has refused for 30 days, and the ids of old interactions."""
    now = runtime.clock()
    stopped = select(QueuedNotice.address).where(QueuedNotice.obstacle == Obstacle.DMS_STOPPED).correlate(None)
    is_refused = QueuedNotice.due_at.is_(None) | QueuedNotice.address.in_(stopped)
    await _delete_in_parts(runtime, QueuedNotice.__tablename__, is_refused & (QueuedNotice.queued_at <= now - KEPT_FOR))
    is_old = HandledInteraction.handled_at <= now - REPEATS_WITHIN
    await _delete_in_parts(runtime, HandledInteraction.__tablename__, is_old)


def expire_upgrade_copies(runtime: Runtime) -> None:
    """Delete the copies that upgrades made over 30 days ago. No erasure or purge reaches into them."""
    for revision in schema.revisions() if runtime.db.is_sqlite else ():
        copy = schema.copy_before_upgrade(runtime.db, revision)
        try:
            if copy.exists() and copy.stat().st_mtime < (runtime.clock() - KEPT_FOR).timestamp():
                copy.unlink()
                log.info("Deleted %s, the copy from before an upgrade", copy)
        except OSError as error:
            log.warning("%s cannot be deleted: %s", copy, describe_error(error))


async def postpone_purge(runtime: Runtime, guild_id: int) -> None:
    """Start a server's 30 days again, because someone there still uses the bot's commands."""
    async with runtime.transaction() as tx:
        await tx.execute(update(Removal).where(Removal.guild_id == guild_id).values(purge_at=tx.now + KEPT_FOR))


async def _purge(runtime: Runtime, guild_id: int) -> None:
    """Delete a server's data. Its `Removal` row goes last, so an interrupted purge continues at the next start."""
    async with runtime.reading() as tx:
        removal = await tx.get(Removal, guild_id)
    if removal is None or removal.purge_at > tx.now:
        return
    names = [table.name for table in reversed(_server_tables()) if table.name != Removal.__tablename__]
    for name in [*names, Removal.__tablename__]:
        await _delete_in_parts(runtime, name, Base.metadata.tables[name].c.guild_id == guild_id)
    log.info("Purged the data of server %d", guild_id)


async def _delete_in_parts(runtime: Runtime, table_name: str, which: ColumnElement[bool]) -> None:
    """Delete the matching rows, a few in each transaction, so that other servers' writes are not held up."""
    table = Base.metadata.tables[table_name]
    async with runtime.reading() as tx:
        keys = [tuple(key) for key in await tx.execute(select(*table.primary_key).where(which))]
    at_once = 1 if table_name in LARGE_ROWS else ROWS_AT_ONCE
    for first in range(0, len(keys), at_once):
        part = zip(table.primary_key, zip(*keys[first : first + at_once], strict=True), strict=True)
        async with runtime.transaction() as tx:
            await tx.execute(delete(table).where(which, *(column.in_(values) for column, values in part)))


def _server_tables() -> list[Table]:
    """Return the tables that name a server. Deleting from them cascades to the rest of its rows."""
    return [table for table in schema.all_tables() if "guild_id" in table.c]
