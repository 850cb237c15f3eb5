"""Remembers that a database went back in time, until the next start has dealt with that."""

from datetime import datetime

from sqlalchemy import delete, insert, select

from bot.storage import copying, heartbeat, schema
from bot.storage.database import Database
from bot.storage.runtime import Transaction
from bot.storage.tables import Heartbeat, Restore


async def note(db: Database) -> datetime | None:
    """Mark the database as restored, and return the time that it went back to. Release 1.0 did not record that."""
    async with db.writer.begin() as connection:
        as_of = await connection.scalar(select(Heartbeat.at).where(Heartbeat.id == heartbeat.BOT))
        if await connection.scalar(select(Restore.id)) is None:
            await connection.execute(insert(Restore).values(id=1, as_of=as_of))
        return await connection.scalar(select(Restore.as_of))


async def take(tx: Transaction) -> Restore | None:
    """Remove and return the mark, if there is one. Of several processes that start together, one gets it."""
    return await tx.scalar(delete(Restore).returning(Restore))


async def skip_lost_ids(tx: Transaction) -> None:
    """Continue every table's ids beyond those given out after the backup, which posted buttons still carry.

    Nobody knows how many those were. The time in milliseconds is beyond them, after any number of restores.
    """
    connection = await tx.connection()
    for table in schema.all_tables():
        last = await copying.last_id(table, connection)
        await copying.continue_ids(table, connection, max(last, int(tx.now.timestamp() * 1000)))
