"""Copies every table from one database to another, of either kind."""

from sqlalchemy import Table, delete, exists, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.database import Database, UnusableDatabase

ROWS_AT_ONCE = 2000


async def copy_all(source: Database, target: Database) -> None:
    """Copy one snapshot in one commit. Both must have this release's schema, and the target no games."""
    tables = schema.all_tables()
    async with source.reader.begin() as reading, target.writer.begin() as writing:
        for table in tables:
            if table.info.get("bookkeeping"):
                await writing.execute(delete(table))
            elif await writing.scalar(select(exists().select_from(table))):
                raise UnusableDatabase(f"The database {target.name} holds data already. Use an empty one.")
        for table in tables:
            await _copy_rows(table, reading, writing)
            await continue_ids(table, writing, await last_id(table, reading))


async def last_id(table: Table, connection: AsyncConnection) -> int:
    """Return the highest id ever given out, or 0. An old button may still carry a deleted row's."""
    column = table.autoincrement_column
    if column is None:
        return 0
    if connection.dialect.name == "sqlite":
        given_out = text("SELECT seq FROM sqlite_sequence WHERE name = :table")
    else:
        given_out = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))")
    counted = await connection.scalar(given_out, {"table": table.name, "column": column.name})
    return int(max(counted or 0, await connection.scalar(select(func.max(column))) or 0))


async def continue_ids(table: Table, connection: AsyncConnection, last: int) -> None:
    """Have the table's new ids follow `last`."""
    column = table.autoincrement_column
    if column is None or not last:
        return
    values = {"table": table.name, "column": column.name, "last": last}
    if connection.dialect.name == "sqlite":
        await connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        await connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    else:
        await connection.execute(text("SELECT setval(pg_get_serial_sequence(:table, :column), :last)"), values)


async def _copy_rows(table: Table, reading: AsyncConnection, writing: AsyncConnection) -> None:
    async with reading.stream(select(table)) as rows:
        async for batch in rows.mappings().partitions(ROWS_AT_ONCE):
            await writing.execute(insert(table), [dict(row) for row in batch])
