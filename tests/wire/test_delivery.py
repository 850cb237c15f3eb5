"""Delivery where it depends on discord.py's real HTTP client, or on the gateway."""

import math

import pytest
from sqlalchemy import select

from bot.storage.tables import QueuedNotice, Removal
from tests.wire import play
from tests.wire.checks import rows_become
from tests.wire.standin import until

REFUSED = select(QueuedNotice.kind).where(QueuedNotice.due_at.is_(None))


async def test_a_long_global_429_during_a_boards_edit_stops_nothing_for_good(wire, guild, admin, bot):
    await play.open_event(admin, guild.general)
    limited = wire.faults.plan("PATCH /channels/*", status=429, retry_after=12, is_global=True)
    await admin.slash(guild.general, "endurance-admin board")
    await until(lambda: limited.spent)

    await admin.slash(guild.general, "endurance-admin extend", by="2 days")

    await until(lambda: play.posts(guild.general, "now closes"))


@pytest.mark.parametrize("down_meanwhile", [False, True])
async def test_posts_refused_while_the_bot_was_kicked_arrive_when_it_is_back(
    wire, guild, admin, bot, db, down_meanwhile
):
    await play.open_event(admin, guild.general)
    admin.dms_open = False
    outage = wire.faults.plan("POST /channels/*", status=503, times=math.inf)
    await admin.slash(guild.general, "endurance-admin extend", by="2 days")
    wire.world.remove_bot(guild)
    outage.times = 0
    await rows_become(db, REFUSED, {"endurance.extended", "undelivered"})

    if down_meanwhile:
        await rows_become(db, select(Removal.guild_id), {guild.id})
        await bot.kill()
    wire.world.invite_bot(guild)
    if down_meanwhile:
        await bot.start()

    await rows_become(db, select(QueuedNotice.kind), set())
    assert len(play.posts(guild.general, "now closes")) == 1


async def test_a_backlog_in_many_channels_meets_no_429(wire, guild, admin, bot):
    await play.open_event(admin, guild.general, closes_in="2 days")
    channels = [wire.world.add_channel(guild, f"track{number}") for number in range(70)]
    for number, channel in enumerate(channels):
        runner = wire.member(guild, f"runner{number}")
        await runner.click(await play.start_run(runner, channel, f"Kin{number}"), "Roll distance")
    wire.impose_limits()

    await play.close_event(admin, guild.general)

    await until(lambda: all(play.posts(channel) for channel in channels))
    assert wire.api.rate_limits.refusals == []
