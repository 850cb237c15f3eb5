"""Keeps a second process from playing the same shards on one database.

The operating system or PostgreSQL holds the lock, so it ends with its process, however that ends. Processes with
different shard counts exclude each other, because their shards share servers.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager

from filelock import FileLock, Timeout
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.database import Database, UnusableDatabase
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

START_PAUSES = (0.1, 0.4, 1.5)
"""PostgreSQL needs a moment to notice that a process was killed."""
CHECK_SECONDS = 5
CHECKS_BEFORE_GIVING_UP = 24
"""Longer than PostgreSQL keeps the lock of a connection that died silently, which may have been our own."""

POSTGRES_CLASS = 0x4C415355  # any number would do, as long as every process asks for the same
_TAKE = text(f"SELECT pg_try_advisory_xact_lock({POSTGRES_CLASS}, :key)")
_COUNTS_IN_USE = text(
    f"SELECT DISTINCT objid::bigint >> 16 FROM pg_locks WHERE locktype = 'advisory' AND classid = {POSTGRES_CLASS} "
    "AND objsubid = 2 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


class AlreadyRunning(UnusableDatabase):
    def __init__(self, db: Database) -> None:
        super().__init__(
            f"Last Standing is already running on the database {db.name}, for the same servers. "
            "Stop that process, or give each one the same SHARD_COUNT and its own SHARD_IDS."
        )


@asynccontextmanager
async def held(db: Database, shards: Shards) -> AsyncIterator[asyncio.Future[None]]:
    """Hold the lock, or raise `AlreadyRunning`. The future fails with that if another process ever takes it over."""
    async with AsyncExitStack() as stack:
        lost: asyncio.Future[None]
        with schema.explaining(db):
            if db.is_sqlite:
                _lock_files(db, shards, stack.enter_context(ExitStack()))
                lost = asyncio.Future()
            else:
                lock = _PostgresLock(await stack.enter_async_context(Database(db.address)), shards)
                stack.push_async_callback(lock.release)
                await lock.take_at_start()
                lost = asyncio.create_task(lock.keep())
        try:
            yield lost
        finally:
            lost.cancel()
            await asyncio.wait([lost])


def _lock_files(db: Database, shards: Shards, stack: ExitStack) -> None:
    schema.create_file(db.path)
    file = db.path.resolve()
    try:
        for shard in set(shards.ids):
            stack.enter_context(FileLock(f"{file}.shard-{shard}-of-{shards.count}.lock", blocking=False))
        for other in file.parent.iterdir():
            if other.name.startswith(f"{file.name}.shard-") and not other.name.endswith(f"-of-{shards.count}.lock"):
                with FileLock(other, blocking=False):
                    pass
    except Timeout:
        raise AlreadyRunning(db) from None


class _PostgresLock:
    """Advisory locks in a transaction that stays open, which is the only kind that a pooler keeps for one client."""

    def __init__(self, db: Database, shards: Shards) -> None:
        self._db = db
        self._shards = shards
        self._connection: AsyncConnection | None = None

    async def take_at_start(self) -> None:
        for pause in (0, *START_PAUSES):
            await asyncio.sleep(pause)
            if await self._take():
                return
        raise AlreadyRunning(self._db)

    async def keep(self) -> None:
        """Show the server that we are alive, and take the lock again after an outage."""
        refusals = 0
        while refusals < CHECKS_BEFORE_GIVING_UP:
            await asyncio.sleep(CHECK_SECONDS)
            try:
                if self._connection:
                    await self._connection.execute(text("SELECT 1"))
                else:
                    refusals = 0 if await self._take() else refusals + 1
            except Exception:  # a server that is starting or moving answers in many ways, and all mean "try again"
                if self._connection:
                    log.warning("The connection that holds this process's lock was lost")
                await self.release()
        raise AlreadyRunning(self._db)

    async def release(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.invalidate()  # hanging up frees the lock, and cannot fail as a rollback can
            await connection.close()

    async def _take(self) -> bool:
        self._connection = connection = await self._db.writer.connect()
        count = self._shards.count
        taken = [await connection.scalar(_TAKE, {"key": count << 16 | shard}) for shard in self._shards.ids]
        if all(taken) and set(await connection.scalars(_COUNTS_IN_USE)) == {count}:
            return True
        await self.release()
        return False
