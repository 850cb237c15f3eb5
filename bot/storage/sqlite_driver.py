"""aiosqlite, without the trips to its thread that do no work.

It makes one to open a cursor and another to close it. Those were half of all trips, and each costs more than a
typical statement does. Neither touches the disk, so here they happen in place.
"""

import sqlite3
from functools import partial
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager


class _Cursor(aiosqlite.Cursor):
    async def close(self) -> None:
        self._cursor.close()


class _Connection(aiosqlite.Connection):
    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


def connect(file: str, **options: Any) -> aiosqlite.Connection:
    """Open a connection as `aiosqlite.connect` does."""
    connection = _Connection(partial(sqlite3.connect, file, **options | {"check_same_thread": False}), 64)
    connection._thread.daemon = True  # as SQLAlchemy sets it, so that an unclosed one does not keep the process alive
    return connection
