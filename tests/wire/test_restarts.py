"""Stopping and crashing at the worst moments."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from sqlalchemy import func, select, update

from bot.storage.tables import ShardRow
from bot.survival.storage.tables import Game, Inbox
from tests.wire import play
from tests.wire.checks import outbox_empty, rows_become
from tests.wire.party import Party
from tests.wire.play import Table
from tests.wire.standin import until


async def test_sigterm_finishes_the_unfinished_work_and_exits_cleanly(wire, guild, admin, bot, tmp_path):
    ann, channel = wire.member(guild, "ann"), guild.general
    await play.open_event(admin, channel)
    card = await play.start_run(ann, channel, "Ash")
    await ann.click(card, "Roll distance")
    release = asyncio.Event()
    limited = wire.faults.plan("POST /interactions/*", status=429, hold=release)
    stopping = asyncio.create_task(ann.slash(channel, "endurance stop"))
    await until(lambda: limited.spent)

    bot.terminate()
    await until(lambda: "Stopping" in bot.log)
    release.set()

    assert await bot.exit_status() == 0
    assert "Score" in (await stopping).message.text
    assert "Traceback" not in bot.log
    assert not (tmp_path / "data" / "health").exists()


async def test_a_post_that_arrived_as_the_bot_died_is_not_posted_again(wire, guild, admin, bot, db):
    channel = guild.general
    await play.open_event(admin, channel)
    wire.faults.plan("POST /channels/*/messages", hold=asyncio.Event())
    await admin.slash(channel, "endurance-admin extend", by="2 days")
    await until(lambda: play.posts(channel))

    await bot.restart()
    await outbox_empty(db)

    assert wire.api.routes.repeats == 1
    assert len(play.posts(channel)) == 1


async def test_risks_whose_answers_were_in_flight_as_the_bot_died_are_each_posted_once(wire, guild, admin, bot, db):
    channel = guild.general
    await play.open_event(admin, channel)
    clicks = []
    for kin, refusal in (("Arrived", None), ("Lost", 503)):
        runner = wire.member(guild, "runner")
        card = await play.start_run(runner, channel, kin)
        unanswered = wire.faults.plan("POST /interactions/*", status=refusal, hold=asyncio.Event())
        clicks.append(asyncio.create_task(runner.click(card, "Risk")))
        await until(lambda fault=unanswered: fault.spent)
    assert len(play.posts(channel, "takes a risk")) == 1

    await bot.restart()
    await outbox_empty(db)

    titles = [post.body["embeds"][0]["title"] for post in play.posts(channel, "takes a risk")]
    assert titles == ["Arrived takes a risk", "Lost takes a risk"]
    clicks[1].cancel()


async def test_dms_sent_while_the_bot_was_down_are_read_in_order_and_once(wire, guild, bot, db):
    table = Table.seat(wire, guild)
    ann, bob = table.players
    await table.start()
    await outbox_empty(db)
    await bot.kill()
    first = ann.write(ann.dms, "Action: I climb the oak")
    ann.write(ann.dms, "Action: I dig a hole")
    bob.write(bob.dms, "Action: I swim the river")

    await bot.start()
    by_command = await bob.slash(table.channel, "survival act", action="I light a fire")
    await ann.receives("only the first action counts", after=first)
    await outbox_empty(db)
    await bot.restart()
    await table.dm(ann, "Thanks", answer="Is this for the GM?")

    assert "acted this turn already" in by_command.message.text
    assert "I swim the river" in (await bob.receives("Locked in")).text
    locked, refused, _ = [message.text for message in ann.inbox if message.id > first.id]
    assert "I climb the oak" in locked
    assert "acted this turn already" in refused


async def test_a_sheet_sent_in_answer_to_the_last_dm_before_a_crash_is_read(wire, guild, bot):
    table = Table.seat(wire, guild)
    ann = table.players[0]
    await table.command(table.gm, "survival-admin create", name="The Forest")
    wire.faults.plan(f"POST /channels/{ann.dms.id}/messages", hold=asyncio.Event())
    await table.command(ann, "survival join")
    await ann.receives("You have a seat")
    await bot.kill()
    ann.write(ann.dms, "Here it is", files={"message.txt": play.sheet(ann).encode()})

    await bot.start()

    await ann.receives("It has gone to the GM")


def send_results(wire, player, count):
    return [wire.world.post(player.dms, wire.world.bot, {"content": "A result"}) for _ in range(count)]


async def bookmark_passes(db, player, message):
    await rows_become(db, select(Inbox.read_up_to >= message.id).where(Inbox.user_id == player.id), {True})


async def requests_to_catch_up(wire, bot, table):
    """Restart, and count the requests for each player's DMs. A command waits for its player's catch-up."""
    await bot.kill()
    before = len(wire.api.requests)
    await bot.start()
    for player in table.players:
        await player.slash(table.channel, "survival act", action="I wait")
    return [wire.api.requests[before:].count(f"GET /channels/{player.dms.id}/messages") for player in table.players]


async def test_a_dm_among_pages_of_the_bots_own_is_read_and_they_are_not_fetched_again(wire, guild, bot, db):
    await (table := Table.seat(wire, guild)).start()
    await outbox_empty(db)
    await bot.kill()
    ann, bob = table.players
    send_results(wire, ann, 130)
    ann.write(ann.dms, "Action: I climb the oak")
    last = {ann: send_results(wire, ann, 130)[-1], bob: send_results(wire, bob, 250)[-1]}

    await bot.start()

    await ann.receives("I climb the oak")
    for player, message in last.items():
        await bookmark_passes(db, player, message)
    assert await requests_to_catch_up(wire, bot, table) == [1, 1]


async def test_a_player_who_missed_nothing_costs_one_request_however_many_dms_they_were_sent(wire, guild, bot, db):
    await (table := Table.seat(wire, guild)).start()
    await outbox_empty(db)
    ann, bob = table.players
    send_results(wire, bob, 10)
    for _ in range(5):
        await bookmark_passes(db, ann, send_results(wire, ann, 50)[0])

    assert await requests_to_catch_up(wire, bot, table) == [1, 1]


@pytest.mark.long
async def test_no_turn_is_played_out_while_the_gateway_is_refused(wire, guild, bot, db):
    await (party := Party(wire, guild, 2, Random(1))).start()
    await outbox_empty(db)
    wire.gateway.refusing = True
    wire.gateway.cut()
    await until(lambda: "Attempting a reconnect" in bot.log)
    now, outage = datetime.now(UTC), timedelta(hours=5)
    async with db.writer.begin() as connection:  # as if the gateway had been away for so long
        await connection.execute(update(ShardRow).values(seen_at=now - outage))
        await connection.execute(update(Game).values(deadline=now, resolve_at=now, clock_from=now - outage))
        await connection.execute(update(Inbox).values(expires_at=now))
    await rows_become(db, select(func.count()).where(Inbox.expires_at <= now), {0})  # so deadlines have been looked at

    wire.gateway.refusing = False

    await until(lambda: play.posts(party.channel, "Turn 1 goes on"))
    await rows_become(db, select(Game.turn).where(Game.resolve_at > now + outage), {1})
