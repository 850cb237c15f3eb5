"""Connections to SQLite or PostgreSQL, set up so that a commit is durable and writers take turns."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, event, exc, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage import postgres_url

LOCK_WAIT_SECONDS = 2
QUEUE_WAIT_SECONDS = 10
ANSWER_SECONDS = 8
"""How long PostgreSQL may take over one statement before its connection counts as dead."""
ABANDONED_SECONDS = 60
"""After this long without a word from us, PostgreSQL ends a transaction and frees its locks."""
OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""

SQLITE_UNAVAILABLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}
POSTGRES_READ_ONLY = "25006"
# Lost connection, read-only, abandoned transaction, deadlock, out of resources, lock timeout, shutting down, I/O error.
POSTGRES_UNAVAILABLE = ("08", POSTGRES_READ_ONLY, "25P03", "40", "53", "55P03", "57", "58")

_ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "max_overflow": 0,
    "pool_timeout": QUEUE_WAIT_SECONDS,
    # Every click reads and writes its run's rolls as JSON, and these are faster than the standard library's.
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
}
# Behind a pooler such as PgBouncer, each transaction may run on another of the server's connections. So nothing is kept
# on the server between transactions, pooler or not: statements have no names, and each transaction sets its own limits.
_POSTGRES_OPTIONS = {
    "statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
    "prepared_statement_cache_size": 10,  # each length of an IN list is a statement, so more would hold only one-offs
}
_POSTGRES_LIMITS = (
    f"SELECT set_config('lock_timeout', '{LOCK_WAIT_SECONDS}s', true), "
    f"set_config('idle_in_transaction_session_timeout', '{ABANDONED_SECONDS}s', true)"
)


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is one line for the operator."""


class Database:
    """An engine for writing and one for reading, so that a long read holds up no move.

    A `patient` one waits as long as a statement takes, which suits migrations and copies.
    """

    def __init__(self, url: str, *, patient: bool = False) -> None:
        self.address = url
        self.url = _parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self.writer = _sqlite_engine(self.url, connections=1, begin="BEGIN IMMEDIATE")
            self.reader = _sqlite_engine(self.url, connections=4, begin="BEGIN")
        else:
            self.writer = _postgres_engine(self.url, answer_seconds=None if patient else ANSWER_SECONDS)
            self.reader = self.writer.execution_options(isolation_level="REPEATABLE READ")

    @property
    def path(self) -> Path:
        return Path(self.url.database or "")

    @property
    def name(self) -> str:
        """What to call it in a message, without its password."""
        return str(self.path) if self.is_sqlite else f"{self.url.database} on PostgreSQL"

    def require_supported(self) -> None:
        """Refuse a SQLite that could open the file but not play the games."""
        if self.is_sqlite and sqlite3.sqlite_version_info < OLDEST_SQLITE:
            found, needed = (".".join(map(str, version)) for version in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
            raise UnusableDatabase(
                f"This Python has SQLite {found}, and Last Standing needs {needed} or later. "
                "Use a newer Python, Docker or PostgreSQL."
            )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self.reader.dispose()
        await self.writer.dispose()


def is_unavailable(error: BaseException) -> bool:
    """Tell a database that is locked, full, read-only or out of reach from a mistake in our SQL."""
    if isinstance(error, exc.DBAPIError):
        return error.connection_invalidated or (error.orig is not None and is_unavailable(error.orig))
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_UNAVAILABLE
    sqlstate: str = getattr(error, "sqlstate", None) or ""
    return isinstance(error, exc.TimeoutError | OSError) or sqlstate.startswith(POSTGRES_UNAVAILABLE)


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
    """Yield a temporary file that only its owner can read, and rename it to `target` once it is complete."""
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
        return url.set(drivername="postgresql")
    raise UnusableDatabase(f"DATABASE_URL names {backend}, but only SQLite and PostgreSQL are supported.")


def _postgres_engine(url: URL, *, answer_seconds: float | None) -> AsyncEngine:
    try:
        arguments = postgres_url.connect_arguments(url) | _POSTGRES_OPTIONS | {"command_timeout": answer_seconds}
        engine = create_async_engine("postgresql+asyncpg://", pool_size=10, connect_args=arguments, **_ENGINE_OPTIONS)
    except ImportError:
        raise UnusableDatabase(
            'PostgreSQL needs its driver: install Last Standing with the "postgres" extra.'
        ) from None
    except postgres_url.BadOption as error:
        raise UnusableDatabase(f"In the database's URL, {error}.") from None

    @event.listens_for(engine.sync_engine, "begin")
    def set_limits(connection: Connection) -> None:
        connection.exec_driver_sql(_POSTGRES_LIMITS)

    @event.listens_for(engine.sync_engine, "handle_error")
    def replace_every_connection(context: ExceptionContext) -> None:
        # If one connection timed out, the others will too. After a failover, they all lead to the standby.
        error = context.original_exception
        if isinstance(error, TimeoutError) or getattr(error, "sqlstate", None) == POSTGRES_READ_ONLY:
            context.is_disconnect = context.invalidate_pool_on_disconnect = True

    return engine


def _sqlite_engine(url: URL, *, connections: int, begin: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=connections,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        **_ENGINE_OPTIONS,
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
        context.is_disconnect = context.is_disconnect or is_unavailable(context.original_exception)

    return engine
