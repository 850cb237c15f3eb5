"""Copies every table from one database to another, of either kind."""

from sqlalchemy import Table, exists, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.database import Database, UnusableDatabase

ROWS_AT_ONCE = 2000


async def copy_all(source: Database, target: Database) -> None:
    """Copy one snapshot in one commit. Both must have this release's schema, and the target no rows."""
    tables = schema.all_tables()
    async with source.reader.begin() as reading, target.writer.begin() as writing:
        for table in tables:
            if await writing.scalar(select(exists().select_from(table))):
                raise UnusableDatabase(f"The database {target.name} holds data already. Use an empty one.")
        for table in tables:
            await _copy_rows(table, reading, writing)
            await _continue_ids(table, reading, writing)


async def _copy_rows(table: Table, reading: AsyncConnection, writing: AsyncConnection) -> None:
    async with reading.stream(select(table)) as rows:
        async for batch in rows.mappings().partitions(ROWS_AT_ONCE):
            await writing.execute(insert(table), [dict(row) for row in batch])


async def _continue_ids(table: Table, reading: AsyncConnection, writing: AsyncConnection) -> None:
    """Have new ids follow every id ever given out, since an old button may still carry a deleted row's."""
    column = table.autoincrement_column
    if column is None:
        return
    names = {"table": table.name, "column": column.name}
    if reading.dialect.name == "sqlite":
        given_out = text("SELECT seq FROM sqlite_sequence WHERE name = :table")
    else:
        given_out = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))")
    last = max(await reading.scalar(given_out, names) or 0, await reading.scalar(select(func.max(column))) or 0)
    if not last:
        return
    if writing.dialect.name == "sqlite":
        await writing.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), names)
        await writing.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), names | {"last": last})
    else:
        set_last = text("SELECT setval(pg_get_serial_sequence(:table, :column), :last)")
        await writing.execute(set_last, names | {"last": last})
