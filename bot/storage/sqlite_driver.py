"""aiosqlite, with one trip to its thread for a statement instead of four. Each costs more than a typical statement.

A cursor is opened and closed in place, since neither touches the disk. The first rows come back with their statement,
and a rollback that has nothing to undo is left out.

A lone race move takes 1.72 ms of CPU with this, and 1.96 ms with plain aiosqlite.
"""

import sqlite3
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self

import aiosqlite
from aiosqlite.context import contextmanager

FIRST_ROWS = 256


class _Cursor(aiosqlite.Cursor):
    _rows: list[Any]
    _may_be_running = False

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        self._may_be_running = True
        result = await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        self._may_be_running = False
        return result

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> Self:
        def run() -> list[Any]:
            return self._cursor.execute(sql, tuple(parameters or ())).fetchmany(FIRST_ROWS)

        self._rows = await self._execute(run)
        self._has_more = len(self._rows) == FIRST_ROWS
        return self

    async def fetchall(self) -> list[Any]:
        rows, self._rows = self._rows, []
        return [*rows, *await super().fetchall()] if self._has_more else rows

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        size = size or self.arraysize
        rows, self._rows = self._rows[:size], self._rows[size:]
        return [*rows, *await super().fetchmany(size - len(rows))] if self._has_more and len(rows) < size else rows

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def close(self) -> None:
        if self._may_be_running:  # a cancelled statement runs on, and closing under it would crash the interpreter
            await super().close()
        else:
            self._cursor.close()


class _Connection(aiosqlite.Connection):
    _may_have_begun = False

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        self._may_have_begun = True
        return _Cursor(self, self._conn.cursor())

    async def commit(self) -> None:
        await super().commit()
        self._may_have_begun = False

    async def rollback(self) -> None:
        if self._may_have_begun or self.in_transaction:
            await super().rollback()
            self._may_have_begun = False


def connect(file: str, **options: Any) -> aiosqlite.Connection:
    """Open a connection as `aiosqlite.connect` does."""
    connection = _Connection(partial(sqlite3.connect, file, **options | {"check_same_thread": False}), 64)
    connection._thread.daemon = True  # as SQLAlchemy sets it, so that an unclosed one does not keep the process alive
    return connection
