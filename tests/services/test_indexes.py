"""Everyday play finds its rows by an index, so that other servers' games do not slow it down."""

import pytest

from bot.app import privacy, retention
from bot.endurance.usecases import seasons
from bot.storage.tables import Base
from bot.survival.usecases import desk
from bot.survival.usecases.history import own_story
from bot.survival.usecases.hosting import games
from tests import databases
from tests.services.endurance import camp as camp_people
from tests.services.endurance.camp import Camp
from tests.services.statements import recorded
from tests.services.survival.forest import ANN, BOB, GM, Forest

pytestmark = pytest.mark.skipif(bool(databases.POSTGRES), reason="PostgreSQL rightly scans tables this small")


async def scans(db, statements):
    """Return the steps that read all of something, each with its statement."""
    asked = [(sql, values) for sql, values in statements if sql.startswith(("SELECT", "UPDATE", "DELETE", "WITH"))]
    assert asked
    found = []
    async with db.reader.connect() as connection:
        for sql, values in asked:
            one_row = values[0] if isinstance(values, list) else values
            plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", one_row)
            found += [(step.detail, sql) for step in plan if step.detail.startswith("SCAN")]
    return found


async def test_no_step_of_a_run_scans_a_table(runtime, loaded_dice, db):
    statements = recorded(db.reader, db.writer)
    camp = Camp(runtime, loaded_dice)
    await camp.open()
    await camp.finish()
    await camp.reopen()
    assert await scans(db, statements) == []


async def test_no_step_of_a_turn_scans_a_table_in_a_server_or_a_dm(runtime, db):
    statements = recorded(db.reader, db.writer)
    game = await (await Forest.create(runtime)).start("Wren", "Boris")
    await game.roll(ANN, BOB)
    await game.publish()
    await desk.look(runtime, game.by(GM, guild_id=None, channel_id=1003))
    await own_story.me(runtime, game.by(ANN, guild_id=None, channel_id=1101))
    empty_list = ("SCAN CONSTANT ROW", "SCAN (subquery-")  # SQLite is given a subquery in place of one
    assert [(step, sql) for step, sql in await scans(db, statements) if not step.startswith(empty_list)] == []


async def test_no_erasure_purge_or_season_scans_a_table(runtime, loaded_dice, db, clock):
    camp, game = Camp(runtime, loaded_dice), await (await Forest.create(runtime)).start("Wren", "Boris")
    statements = recorded(db.reader, db.writer)
    season = await seasons.start(runtime, camp.caller(), "Winter")
    await camp.open()
    await camp.finish()
    await camp.close()
    await seasons.award(runtime, camp.caller(), "River", 3, "Singing")
    await seasons.strike(runtime, camp.caller(), 1, "Flat")
    await seasons.end(runtime, camp.caller())
    await seasons.reopen(runtime, camp.caller(), season.id)
    await seasons.show(runtime, camp.guild_id)
    await games.cancel(runtime, game.gm)
    for person in (GM, ANN, camp_people.ANN, camp_people.HOST):
        await privacy.forget(runtime, person)
    for _ in range(2):
        await retention.purge_removed_servers(runtime, retention.ServerList(set()))
        clock.advance(days=30)
    found = await scans(db, statements)
    assert [(step, sql) for step, sql in found if step.split()[1] in Base.metadata.tables.keys() - {"removals"}] == []
