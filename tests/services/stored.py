"""Reads a whole database, to see what is and is not in it."""

from collections import namedtuple
from functools import cache

from sqlalchemy import select

from bot.storage import schema


async def rows(db):
    """Return every table's rows, by its name. As text they are whole, whereas SQLAlchemy's own cut long values."""
    async with db.reader.connect() as connection:
        return {
            table.name: [_row_of(table)(*row) for row in await connection.execute(_everything_in(table))]
            for table in schema.all_tables()
        }


def _everything_in(table):
    return select(table).order_by(*table.primary_key)


@cache
def _row_of(table):
    return namedtuple("Row", table.columns.keys())
