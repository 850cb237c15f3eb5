"""Brings a database up to this release's schema, or says in one line why it cannot."""

import asyncio
import logging
import sqlite3
import ssl
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path

from sqlalchemy import Connection, Table, exc, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, UnusableDatabase, copy_sqlite
from bot.storage.tables import Base

log = logging.getLogger(__name__)

SCRIPTS = str(files("migrations"))
TURN_WAIT_SECONDS = 30
"""How long to wait while another process migrates."""
POSTGRES_LOCK = 0x4C415354  # any number would do, as long as every process asks for the same

WRITE_PROBE = text("UPDATE alembic_version SET version_num = version_num WHERE 1 = 0")
"""Writes nothing, so a full disk lets it pass, but fails on a database that is read-only."""


@cache
def all_tables() -> list[Table]:
    """Import every `tables` module, and return the tables, each after those that it refers to."""
    package = Path(__file__).parents[1]
    for module in package.rglob("tables.py"):
        import_module(".".join(module.relative_to(package.parent).with_suffix("").parts))
    return Base.metadata.sorted_tables


def revisions() -> list[str]:
    """Return this release's revisions, oldest first. Each migration's file name starts with its own."""
    return sorted(file.stem.partition("_")[0] for file in Path(SCRIPTS, "versions").glob("[0-9]*.py"))


def latest() -> str:
    return revisions()[-1]


async def revision(connection: AsyncConnection) -> str | None:
    """Return the database's revision, or None if it has no tables yet. One from a newer release is refused."""
    if not await connection.run_sync(lambda sync: inspect(sync).has_table("alembic_version")):
        return None
    found: str | None = await connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found and found not in revisions():
        raise UnusableDatabase(
            f"The database is from a newer release of Last Standing (schema {found}). "
            "Upgrade the bot, or restore a backup made by this release."
        )
    return found


async def migrate(db: Database) -> None:
    """Apply the migrations that the database lacks, all or none. Processes that start together take turns."""
    with explaining(db):
        if db.is_sqlite:
            await _migrate_sqlite(db)
        else:
            await _migrate_postgres(db)


@contextmanager
def explaining(db: Database) -> Iterator[None]:
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise UnusableDatabase(
            f"The certificate of the database {db.name} is not trusted: {error.verify_message.rstrip('.')}. "
            "channel_binding=require and sslrootcert both check it. Name your provider's file with sslrootcert=FILE."
        ) from error
    except TimeoutError as error:
        raise UnusableDatabase(f"The database {db.name} cannot be used: it does not answer.") from error
    except (exc.DBAPIError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "orig", error)
        reason = (str(cause) or type(cause).__name__).splitlines()[0].rstrip(".")
        raise UnusableDatabase(f"The database {db.name} cannot be used: {reason}.") from error


def create_file(file: Path) -> None:
    """Make a SQLite database's file and folder, unless they exist. A file that anyone may read is made private."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # it will hold every game's secrets
    for part in (Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm")):
        with suppress(OSError):  # another user's file, or a read-only disk
            if part.is_file() and (mode := part.stat().st_mode) & stat.S_IROTH:  # as a copy from elsewhere often is
                part.chmod(mode & stat.S_IRWXU)
    sqlite3.connect(file).close()  # aiosqlite's thread can print a traceback of its own after failing to open one


def copy_before_upgrade(db: Database, from_revision: str) -> Path:
    """Return where a SQLite database is copied to before it is migrated from this revision."""
    return db.path.with_name(f"{db.path.stem}.schema-{from_revision}{db.path.suffix}")


async def _migrate_postgres(db: Database) -> None:
    async with Database(db.address, patient=True) as patient, patient.writer.begin() as connection:
        await connection.execute(text(f"SET LOCAL lock_timeout = '{TURN_WAIT_SECONDS}s'"))
        await connection.execute(text(f"SELECT pg_advisory_xact_lock({POSTGRES_LOCK})"))
        await _upgrade(db, connection)


async def _migrate_sqlite(db: Database) -> None:
    create_file(db.path)
    give_up = time.monotonic() + TURN_WAIT_SECONDS
    while True:
        try:
            return await _upgrade_without_cascades(db)
        except exc.OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > give_up:
                raise
            await asyncio.sleep(0.1)


async def _upgrade_without_cascades(db: Database) -> None:
    """Migrate with foreign keys off: SQLite alters a table by dropping it, which would delete rows that refer to it."""
    try:
        async with db.writer.connect() as connection:
            raw = await connection.get_raw_connection()  # the pragma does nothing inside a transaction
            await connection.run_sync(lambda _: raw.cursor().execute("PRAGMA foreign_keys=OFF"))
            async with connection.begin():
                await _upgrade(db, connection)
    finally:
        await db.writer.dispose()


async def _upgrade(db: Database, connection: AsyncConnection) -> None:
    found = await revision(connection)
    if found != latest():
        if found and db.is_sqlite:
            copy = copy_before_upgrade(db, found)
            await asyncio.to_thread(copy_sqlite, db.path, copy)
            log.info("Copied the database to %s before migrating it", copy)
        await connection.run_sync(_run_alembic)
    await connection.execute(WRITE_PROBE)


def _run_alembic(connection: Connection) -> None:
    # Imported here because it takes 10 MB for good, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    command.upgrade(config, "head")
