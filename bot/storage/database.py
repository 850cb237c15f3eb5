"""Connections to SQLite or PostgreSQL, set up so that a commit is durable and writers take turns."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from sqlalchemy import URL, Connection, event, exc, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage import sqlite_driver

LOCK_WAIT_SECONDS = 2
QUEUE_WAIT_SECONDS = 10

SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}
POSTGRES_READ_ONLY = "25006"
# Lost connection, read-only, deadlock, out of resources, lock timeout, shutting down, I/O error.
POSTGRES_OUTAGES = ("08", POSTGRES_READ_ONLY, "40", "53", "55P03", "57", "58")


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is one line for the operator."""


class Database:
    """An engine for writing and one for reading, so that a long read holds up no move."""

    def __init__(self, url: str) -> None:
        self.url = _parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self.writer = _sqlite_engine(self.url, connections=1, begin="BEGIN IMMEDIATE")
            self.reader = _sqlite_engine(self.url, connections=4, begin="BEGIN")
        else:
            self.writer = _postgres_engine(self.url)
            self.reader = self.writer.execution_options(isolation_level="REPEATABLE READ")

    @property
    def path(self) -> Path:
        """The file of a SQLite database."""
        return Path(self.url.database or "")

    @property
    def name(self) -> str:
        """What to call it in a message, without its password."""
        return str(self.path) if self.is_sqlite else f"{self.url.database} on PostgreSQL"

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Close every connection."""
        await self.reader.dispose()
        await self.writer.dispose()


def is_outage(error: BaseException) -> bool:
    """Tell a database that is locked, full, read-only or out of reach from a mistake in our SQL."""
    if isinstance(error, exc.DBAPIError):
        return error.connection_invalidated or (error.orig is not None and is_outage(error.orig))
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_OUTAGES
    sqlstate: str = getattr(error, "sqlstate", None) or ""
    return isinstance(error, exc.TimeoutError | OSError) or sqlstate.startswith(POSTGRES_OUTAGES)


def sqlite_url(file: Path) -> str:
    """Return the URL of a SQLite file, whatever characters its name holds."""
    return URL.create("sqlite", database=str(file)).render_as_string()


def copy_sqlite(source: Path, target: Path) -> None:
    """Copy a SQLite database as of one moment, even while it is being written to."""
    existing = f"{source.resolve().as_uri()}?mode=rw"
    with atomic_file(target) as partial_file, closing(sqlite3.connect(existing, uri=True)) as connection:
        connection.execute("VACUUM INTO ?", [str(partial_file)])


@contextmanager
def atomic_file(target: Path) -> Iterator[Path]:
    """Give a file to write, which only its owner can read, and which takes the target's name once it is complete."""
    with TemporaryDirectory(dir=target.parent) as folder:
        partial_file = Path(folder, "draft.db")
        partial_file.touch(mode=0o600)
        yield partial_file
        with partial_file.open("r+b") as written:
            os.fsync(written.fileno())
        partial_file.replace(target)


def _parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise UnusableDatabase(
            "DATABASE_URL is not a URL. Write sqlite:///FILE or postgres://USER@HOST/NAME."
        ) from None
    backend = url.get_backend_name()
    if backend == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise UnusableDatabase("DATABASE_URL must name a file, or every game would be lost at the next restart.")
        return url.set(drivername="sqlite+aiosqlite")
    if backend in ("postgres", "postgresql"):
        query = {"sslmode" if key == "ssl" else key: value for key, value in url.query.items()}  # libpq's spelling
        return url.set(drivername="postgresql", query=query)
    raise UnusableDatabase(f"DATABASE_URL names {backend}, but only SQLite and PostgreSQL are supported.")


def _postgres_engine(url: URL) -> AsyncEngine:
    try:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            hide_parameters=True,
            pool_size=10,
            max_overflow=0,
            pool_timeout=QUEUE_WAIT_SECONDS,
            connect_args={
                "dsn": url.render_as_string(hide_password=False),  # asyncpg reads libpq's options only from here
                "timeout": QUEUE_WAIT_SECONDS,
                # Each length of an IN list is a statement of its own, so a large cache fills with one-offs.
                "prepared_statement_cache_size": 10,
                "server_settings": {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"},
            },
        )
    except ImportError:
        raise UnusableDatabase(
            'PostgreSQL needs its driver: install Last Standing with the "postgres" extra.'
        ) from None

    @event.listens_for(engine.sync_engine, "handle_error")
    def reconnect_if_read_only(context: ExceptionContext) -> None:
        # After a failover, old connections still lead to the server that became the standby.
        context.is_disconnect |= getattr(context.original_exception, "sqlstate", None) == POSTGRES_READ_ONLY

    return engine


def _sqlite_engine(url: URL, *, connections: int, begin: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=QUEUE_WAIT_SECONDS,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None, "async_creator_fn": sqlite_driver.connect},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    @event.listens_for(engine.sync_engine, "handle_error")
    def reopen_after_outage(context: ExceptionContext) -> None:
        # A connection that was opened on a read-only file stays read-only after the file is fixed.
        context.is_disconnect = context.is_disconnect or is_outage(context.original_exception)

    return engine
