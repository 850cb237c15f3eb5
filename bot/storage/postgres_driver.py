"""asyncpg, set up to work behind a pooler such as PgBouncer too.

There, each transaction may run on another of the server's connections, so nothing may be kept on the server between
transactions: no setting, and no prepared statement.
"""

import itertools
from typing import Any

import asyncpg

ABANDONED_SECONDS = 60
"""After this long without a word from us, the server ends a transaction and frees its locks."""
_numbers = itertools.count()


class _Connection(asyncpg.Connection):  # type: ignore[misc]
    transaction_settings = ""
    is_pooled = True

    async def execute(self, query: str, *values: object, **options: object) -> Any:
        """Send the settings together with BEGIN, which saves a round trip in every transaction."""
        if query.startswith("BEGIN"):
            query += self.transaction_settings
        return await super().execute(query, *values, **options)

    async def prepare(self, query: str, *, name: str | None = None, **options: object) -> Any:
        """Leave it unnamed behind a pooler. Its text is then sent at each use, which makes a move 30% slower."""
        return await super().prepare(query, name="" if self.is_pooled else name or f"s{next(_numbers)}", **options)


def connect_arguments(lock_wait_seconds: int) -> dict[str, Any]:
    async def connect(**options: object) -> _Connection:
        connection: _Connection = await asyncpg.connect(connection_class=_Connection, statement_cache_size=0, **options)
        connection.transaction_settings = (
            f"SET LOCAL lock_timeout = '{lock_wait_seconds}s';"
            f"SET LOCAL idle_in_transaction_session_timeout = '{ABANDONED_SECONDS}s';"
        )
        try:
            # A pooler greets its client with a process id of its own making.
            connection.is_pooled = await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid()
        except BaseException:
            connection.terminate()
            raise
        return connection

    # Each length of an IN list is a statement of its own, so a large cache fills with one-offs.
    return {"async_creator_fn": connect, "prepared_statement_cache_size": 10}
