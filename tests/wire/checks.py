"""What the wire tests look at once the play is over."""

import asyncio

from sqlalchemy import select

from bot.endurance.rules import record as endurance
from bot.storage.tables import QueuedNotice
from bot.survival.rules import record as survival
from tests.wire.standin.waiting import PATIENCE


def assert_verifies(record):
    game = {"endurance": endurance, "survival": survival}[record["game"]]
    assert record["key"]
    game.verify(game.Record.model_validate(record))


async def rows_become(db, query, expected):
    """Wait until a query of one column gives this set of values."""
    async with asyncio.timeout(PATIENCE):
        while True:
            async with db.reader.connect() as connection:
                if set(await connection.scalars(query)) == expected:
                    return
            await asyncio.sleep(0.05)


async def outbox_empty(db):
    """Wait until every notice has arrived, after which no more can."""
    await rows_become(db, select(QueuedNotice.id), set())
