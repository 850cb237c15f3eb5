"""Connections to SQLite or PostgreSQL, set up so that a commit is durable and writers take turns."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, exc, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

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
# Lost connection, read-only, deadlock, out of resources, lock timeout, shutting down, I/O error.
POSTGRES_OUTAGES = ("08", "25006", "40", "53", "55P03", "57", "58")


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is one line for the operator."""


class Database:
    """An engine for writing and one for reading, so that a long read holds up no move."""

    def __init__(self, url: str) -> None:
        self.url = _async_url(url)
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


def _async_url(text: str) -> URL:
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
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}  # asyncpg's spelling
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise UnusableDatabase(f"DATABASE_URL names {backend}, but only SQLite and PostgreSQL are supported.")


def _postgres_engine(url: URL) -> AsyncEngine:
    try:
        return create_async_engine(
            url,
            hide_parameters=True,
            pool_size=10,
            max_overflow=0,
            pool_timeout=QUEUE_WAIT_SECONDS,
            connect_args={
                "timeout": QUEUE_WAIT_SECONDS,
                "server_settings": {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"},
            },
        )
    except ImportError:
        raise UnusableDatabase(
            'PostgreSQL needs its driver: install Last Standing with the "postgres" extra.'
        ) from None


def _sqlite_engine(url: URL, *, connections: int, begin: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=QUEUE_WAIT_SECONDS,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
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
        # A connection that was opened on a read-only file stays read-only after the file is mended.
        context.is_disconnect = context.is_disconnect or is_outage(context.original_exception)

    return engine
