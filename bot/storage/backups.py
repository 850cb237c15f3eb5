"""Backups, which are SQLite files whichever database they come from, and restoring one into either database.

A restore that loses later play adds a `Restore` row, the mark. The next start removes it and replaces the keys.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, insert, select

from bot.storage import copying, heartbeat, instance_lock, schema
from bot.storage.database import Database, UnusableDatabase, atomic_file, copy_sqlite, sqlite_url
from bot.storage.runtime import Transaction
from bot.storage.shards import Shards
from bot.storage.tables import Heartbeat, Restore


async def back_up(database_url: str, file: Path) -> None:
    """Write the database as of one moment to a file, without holding up a running bot."""
    async with Database(database_url, patient=True) as db:
        try:
            if db.is_sqlite:
                await _snapshot(db.path, file)
            else:
                await _copy_postgres(db, file)
        except OSError as error:
            raise UnusableDatabase(f"{file} cannot be written: {error.strerror}.") from error


async def restore(file: Path, database_url: str, *, goes_back: bool = False) -> datetime | None:
    """Fill an empty database from a SQLite file of this release or an older one. The file is left as it is.

    `goes_back` says that play went on after the file was made. The next start then replaces the keys, and the time
    that the games go back to is returned, if the file holds it. A bot that is running would roll with the backup's
    keys until then, so the restore is refused while one runs.
    """
    async with Database(database_url, patient=True) as target:
        with TemporaryDirectory() as folder:
            copy = Path(folder, "copy.db")
            await _snapshot(file, copy)
            async with Database(sqlite_url(copy)) as source:
                await _refuse_if_foreign(source, file)
                await schema.migrate(source)
                as_of = await mark_restored(source) if goes_back else None
                async with _keeping_the_bot_out(target) if goes_back else nullcontext():
                    await schema.migrate(target)
                    with schema.explaining(target):
                        await copying.copy_all(source, target)
    return as_of


async def mark_restored(db: Database) -> datetime | None:
    """Mark the database as restored, and return the time that it went back to. Release 1.0 did not record that."""
    async with db.writer.begin() as connection:
        as_of = await connection.scalar(select(Heartbeat.at).where(Heartbeat.id == heartbeat.BOT))
        if await connection.scalar(select(Restore.id)) is None:
            await connection.execute(insert(Restore).values(id=1, as_of=as_of))
        return await connection.scalar(select(Restore.as_of))


async def take_restore_mark(tx: Transaction) -> Restore | None:
    """Remove and return the mark, if there is one. Of several processes that start together, one gets it."""
    return await tx.scalar(delete(Restore).returning(Restore))


async def skip_lost_ids(tx: Transaction) -> None:
    """Continue every table's ids beyond those given out after the backup, which posted buttons still carry.

    Nobody knows how many were given out. The time in milliseconds is higher than any, after any number of restores.
    """
    connection = await tx.connection()
    for table in schema.all_tables():
        last = await copying.last_id(table, connection)
        await copying.continue_ids(table, connection, max(last, int(tx.now.timestamp() * 1000)))


@asynccontextmanager
async def _keeping_the_bot_out(db: Database) -> AsyncIterator[None]:
    try:
        async with instance_lock.held(db, Shards()):
            yield
    except instance_lock.AlreadyRunning:
        raise UnusableDatabase(f"The bot is running on {db.name}. Stop it first. Nothing was restored.") from None


async def _snapshot(source: Path, file: Path) -> None:
    try:
        await asyncio.to_thread(copy_sqlite, source, file)
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{source} cannot be copied: {error}.") from error


async def _refuse_if_foreign(source: Database, file: Path) -> None:
    async with source.reader.connect() as connection:
        if await schema.revision(connection) is None:
            raise UnusableDatabase(f"{file} is not a Last Standing database.")


async def _copy_postgres(db: Database, file: Path) -> None:
    with atomic_file(file) as partial_file, schema.explaining(db):
        async with db.reader.connect() as connection:
            if await schema.revision(connection) != schema.latest():
                raise UnusableDatabase(f"This release has not run on {db.name} yet. Back it up with pg_dump instead.")
        async with Database(sqlite_url(partial_file)) as copy:
            await schema.migrate(copy)
            await copying.copy_all(db, copy)
