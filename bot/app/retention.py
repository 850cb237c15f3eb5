"""Deletes what is no longer needed: the data of servers that removed the bot, refused notices, old ids and copies."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Table, delete, select, union, update

from bot.errors import describe_error
from bot.storage import schema
from bot.storage.runtime import Runtime
from bot.storage.tables import HandledInteraction, QueuedNotice, Removal

log = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=30)
REPEATS_WITHIN = timedelta(days=1)
"""Far longer than an interaction can be answered for."""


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

    This is no `Deadline`, because only a connected shard knows that the server has not added the bot again.
    """
    async with runtime.reading() as tx:
        stored = await tx.scalars(union(*(select(table.c.guild_id) for table in _server_tables())))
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
    """Delete refused notices that nobody has sent again in 30 days, and the ids of old interactions."""
    async with runtime.transaction() as tx:
        await tx.execute(
            delete(QueuedNotice).where(QueuedNotice.due_at.is_(None), QueuedNotice.queued_at <= tx.now - KEPT_FOR)
        )
        await tx.execute(delete(HandledInteraction).where(HandledInteraction.handled_at <= tx.now - REPEATS_WITHIN))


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
    async with runtime.transaction() as tx:
        removal = await tx.get(Removal, guild_id, with_for_update=True)
        if removal is None or removal.purge_at > tx.now:
            return
        for table in reversed(_server_tables()):
            await tx.execute(delete(table).where(table.c.guild_id == guild_id))
    log.info("Purged the data of server %d", guild_id)


def _server_tables() -> list[Table]:
    """Return the tables that name a server. Deleting from them cascades to the rest of its rows."""
    return [table for table in schema.all_tables() if "guild_id" in table.c]
