"""asyncpg, keeping nothing on the server between transactions.

Behind a pooler such as PgBouncer, each transaction may run on another of the server's connections. So settings are
made for each transaction, and statements are not prepared under a name.
"""

from typing import Any

import asyncpg

ABANDONED_SECONDS = 60
"""After this long without a word from us, the server ends a transaction and frees its locks."""


def connect_arguments(lock_wait_seconds: int) -> dict[str, Any]:
    """Return the arguments for SQLAlchemy's asyncpg dialect."""
    settings = (
        f"SET LOCAL lock_timeout = '{lock_wait_seconds}s';"
        f"SET LOCAL idle_in_transaction_session_timeout = '{ABANDONED_SECONDS}s';"
    )

    class Connection(asyncpg.Connection):  # type: ignore[misc]
        async def execute(self, query: str, *values: object, **options: object) -> Any:
            """Send the settings together with BEGIN, which saves a round trip in every transaction."""
            return await super().execute(query + settings if query.startswith("BEGIN") else query, *values, **options)

    return {
        "connection_class": Connection,
        # asyncpg then sends a statement's text with its values. Only its description is cached, on our side.
        "statement_cache_size": 0,
        "prepared_statement_name_func": lambda: "",
        # Each length of an IN list is a statement of its own, so a large cache fills with one-offs.
        "prepared_statement_cache_size": 50,
    }
