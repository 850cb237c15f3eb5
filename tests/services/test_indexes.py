"""Everyday play finds its rows by an index, so that other servers' games do not slow it down."""

import pytest
from sqlalchemy import event

from bot.storage import schema
from bot.survival.usecases.gm import desk
from bot.survival.usecases.player import queries
from tests import databases
from tests.services.endurance.camp import Camp
from tests.services.survival.forest import ANN, BOB, GM, Forest

pytestmark = pytest.mark.skipif(bool(databases.POSTGRES), reason="PostgreSQL rightly scans tables this small")


@pytest.fixture
def scans(db):
    """Return a function that lists the statements so far that read a whole table."""
    seen = []
    for engine in (db.reader, db.writer):
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *call: seen.append(call[2:]))

    async def scans():
        asked = [(sql, values) for sql, values, _, many in seen if sql.startswith(("SELECT", "UPDATE")) and not many]
        assert asked
        async with db.reader.connect() as connection:
            plans = {sql: await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", v) for sql, v in asked}
        # SQLite also "scans" the subquery that stands for an empty list.
        tables = tuple(f"SCAN {table.name}" for table in schema.all_tables())
        return [sql for sql, plan in plans.items() if any(step.detail.startswith(tables) for step in plan)]

    return scans


async def test_no_step_of_a_run_scans_a_table(runtime, loaded_dice, scans):
    camp = Camp(runtime, loaded_dice)
    await camp.open()
    await camp.finish()
    await camp.reopen()
    assert await scans() == []


async def test_no_step_of_a_turn_scans_a_table_in_a_server_or_a_dm(runtime, scans):
    game = await (await Forest.create(runtime)).start("Wren", "Boris")
    await game.roll(ANN, BOB)
    await game.publish()
    await desk.look(runtime, game.by(GM, guild_id=None, channel_id=1003))
    await queries.me(runtime, game.by(ANN, guild_id=None, channel_id=1101))
    assert await scans() == []
