"""A second process, and an interaction that arrives twice."""

import pytest
from sqlalchemy import func, select

from bot.storage.tables import HandledInteraction
from bot.survival.storage.tables import Character
from tests import databases
from tests.databases import needs_pgbouncer
from tests.wire import play
from tests.wire.play import Table
from tests.wire.standin import until


@pytest.mark.parametrize("route", [str, pytest.param(databases.pooled, marks=needs_pgbouncer)])
async def test_nothing_is_doubled_and_a_killed_process_leaves_no_lock(
    wire, guild, admin, new_bot, last_standing, db, database_url, route, monkeypatch
):
    bot = await new_bot(DATABASE_URL=route(database_url)).start()
    second = await last_standing("run", DATABASE_URL=route(database_url))
    assert (second.status, len(second.output.splitlines())) == (1, 1)
    assert "already running" in second.output

    table = Table.seat(wire, guild)
    await table.start()
    await bot.restart()
    await table.play_turn()
    await play.open_event(admin, guild.general)
    card = await play.start_run(admin, guild.general, "Ash")

    async def stored(figure):
        async with db.reader.connect() as connection:
            return await connection.scalar(select(figure))

    handled, lunacy = func.count(HandledInteraction.id), func.sum(Character.lunacy)
    before = await stored(handled)
    await play.run_to_the_end(admin, card)
    assert await stored(handled) == before  # race clicks need no row

    before, send = await stored(lunacy), wire.gateway.dispatch
    monkeypatch.setattr(wire.gateway, "dispatch", lambda *event: (send(*event), send(*event)))
    await table.gm.slash(table.channel, "gm lunacy", character=table.players[0].name, change=1, reason="The dark")
    await until(lambda: "came twice" in bot.log)
    assert await stored(lunacy) == before + 1
