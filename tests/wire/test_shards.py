"""Two processes with one shard each, sharing PostgreSQL."""

import asyncio
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from bot.endurance.storage.tables import EventRow
from bot.survival.storage.tables import Game
from tests.databases import needs_postgres
from tests.wire import play
from tests.wire.checks import assert_verifies, outbox_empty
from tests.wire.play import Table
from tests.wire.standin import until

pytestmark = needs_postgres


@pytest.fixture
def wire_options():
    return {"shards": 2}


@pytest.fixture
def guild(wire):
    """A server of shard 1, so that its commands reach one process and its players' DMs the other."""
    return wire.world.add_guild("The Camp", shard=1)


@pytest.fixture
async def bots(new_bot, guild):
    return await asyncio.gather(new_bot(shard=0).start(), new_bot(shard=1).start())


@pytest.mark.parametrize("victim", [0, 1])
async def test_a_game_goes_on_when_either_process_is_killed_midway(wire, guild, bots, db, victim):
    table = Table.seat(wire, guild)
    ann, bob = table.players
    await table.start()
    await table.play_turn()
    await outbox_empty(db)
    discord_is_back = asyncio.Event()
    wire.faults.plan("POST /channels/*/messages", hold=discord_is_back, times=float("inf"))
    await table.act(ann)
    await table.act(bob)
    await table.roll()
    await table.publish()

    await bots[victim].kill()
    discord_is_back.set()
    await outbox_empty(db)
    assert play.stories_told(ann) == play.stories_told(bob) == play.stories_due(2)

    await bots[victim].start()
    await table.play_turn(bob)
    await outbox_empty(db)
    assert play.stories_told(ann) == play.stories_told(bob) == play.stories_due(3)
    assert [len(record["turns"]) for record in table.revealed_records()] == [3, 3]
    for record in table.revealed_records():
        assert_verifies(record)


async def test_an_action_by_dm_is_the_first_even_while_shard_0_is_down(wire, guild, bots):
    table = Table.seat(wire, guild)
    ann = table.players[0]
    await table.start()
    await bots[0].kill()
    ann.write(ann.dms, "Action: I climb the oak")

    second = await ann.slash(table.channel, "survival act", action="I dig a hole")

    assert "acted this turn already" in second.message.text
    assert "I climb the oak" in (await ann.receives("Locked in")).text


async def test_deadlines_fire_once_though_both_processes_wake_for_them(wire, guild, admin, bots, db):
    table = Table.seat(wire, guild)
    await table.start(turn_hours=1)
    await play.open_event(admin, guild.general, closes_in="2 weeks")
    await outbox_empty(db)
    before = len(table.gm.inbox)
    await asyncio.gather(*(bot.kill() for bot in bots))
    now = datetime.now(UTC)
    async with db.writer.begin() as connection:
        await connection.execute(update(Game).values(deadline=now, wake_at=now))
        await connection.execute(update(EventRow).values(closes_at=now, alarm_at=now))

    await asyncio.gather(*(bot.start() for bot in bots))
    await table.gm.receives("Time is up")
    await until(lambda: play.posts(guild.general))
    await outbox_empty(db)

    assert len(table.gm.inbox) == before + 1
    assert len(play.posts(guild.general)) == 1
