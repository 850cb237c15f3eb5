"""Reads a whole database, to see what is and is not in it."""

from sqlalchemy import select

from bot.storage import schema


async def rows(db):
    """Return every table's rows, by its name."""
    async with db.reader.connect() as connection:
        return {
            table.name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
            for table in schema.all_tables()
        }
