"""No deadline of either game costs people the time in which they could not play."""

import re
from datetime import timedelta

import pytest
from discord.utils import format_dt

from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import Table
from tests.flows.test_delivery import fail
from tests.flows.world import labels

HOUR, DAY = 3600, 86400


@pytest.fixture(params=["the bot is down", "the gateway is away"])
def outage(request, world):
    async def outage(seconds):
        if request.param == "the bot is down":
            await world.restart(down_for=seconds)
        else:
            async with world.gateway_away():
                await world.wait(seconds)

    return outage


@pytest.fixture
async def duel(world):
    party = await Party.open(world)
    await party.build("ann", "Wren")
    await party.build("bob", "Boris")
    return await party.start()


def turns_played(party):
    return party.world.dm_text(party.ann).count("result for turn")


async def assert_played_out_in(party, seconds):
    """Ann chooses, if she has not yet, since a turn in which nobody chose would wait."""
    before = turns_played(party)
    await party.choose(party.ann, "search")
    await party.world.wait(seconds - 1)
    assert turns_played(party) == before
    await party.world.wait(2)
    assert turns_played(party) == before + 1


async def test_a_turn_with_no_gm_goes_on_with_the_time_that_was_left(duel, world, outage):
    await duel.choose(duel.ann, "search")
    await world.wait(150)
    await outage(2 * HOUR)
    await outage(60)

    assert turns_played(duel) == 0
    new_deadline = format_dt(world.env.now() + timedelta(seconds=30), "R")
    assert re.search(f"I was offline.*Turn 1 goes on.*{new_deadline}", world.text(duel.channel.history()[-1]))
    assert new_deadline in world.text(duel.last_dm(duel.bob))
    assert "offline" not in world.dm_text(duel.ann)
    await assert_played_out_in(duel, 30)


async def test_a_turn_in_which_all_have_chosen_is_played_out_and_the_next_one_waits(duel, world):
    await world.wait(60)
    async with world.gateway_away():
        await world.wait(HOUR)
        await duel.choose(duel.ann, "search")
        await duel.choose(duel.bob, "search")
        assert turns_played(duel) == 1
        await world.wait(HOUR)
    await assert_played_out_in(duel, 180)


async def test_a_paused_turn_gains_nothing_and_loses_nothing(duel, world, outage):
    await world.wait(100)
    await duel.host("pause")
    await outage(HOUR)
    await duel.host("resume")
    assert "offline" not in duel.public_text
    await assert_played_out_in(duel, 80)


@pytest.mark.parametrize("failures", [7, 20], ids=["for part of the turn", "for several turns"])
async def test_a_turns_time_starts_when_discord_takes_its_post(duel, world, failures):
    await duel.choose(duel.ann, "search")
    fail(world, duel.channel, status=503, times=failures)
    await world.wait(180 + sum(min(2**attempt, 60) for attempt in range(failures)))

    assert turns_played(duel) == 1
    assert "the time for turn 2 starts now" in world.text(duel.channel.history()[-1])
    await assert_played_out_in(duel, 180)


async def test_a_post_that_waited_through_an_outage_gives_the_time_back_once(duel, world):
    await duel.choose(duel.ann, "search")
    fail(world, duel.channel, status=503, times=1)
    await world.wait(180)
    await world.restart(down_for=HOUR)
    await assert_played_out_in(duel, 180)


async def test_a_final_refusal_of_the_channel_or_of_dms_stops_no_clock(duel, world):
    fail(world, duel.channel, status=403, code=50013, times=None)
    fail(world, duel.bob.user.dm_channel, status=403, code=50007, times=None)
    for _ in range(2):
        await assert_played_out_in(duel, 180 - turns_played(duel))


async def test_a_gm_is_not_told_that_time_is_up_and_a_short_outage_is_not_announced(world, outage):
    table = await (await Table.create(world, turn_hours=24)).start_with(ann="Wren", bob="Boris")
    await outage(HOUR)
    assert "offline" not in table.public_text
    await outage(2 * DAY)
    assert "offline" in table.public_text
    await world.wait(DAY - 1)
    assert "Time is up." not in world.dm_text(table.gm)
    await world.wait(2)
    assert "Time is up." in world.dm_text(table.gm)

    await world.rest_boards()
    board = world.text(table.board)
    await outage(DAY)
    await world.rest_boards()
    assert world.text(table.board) == board


async def test_a_gm_keeps_three_days_to_answer_a_transfer(world, outage):
    table = await Table.create(world)
    await table.say(world.admin, "survival-admin transfer", gm=world.admin)
    await outage(7 * DAY)
    await world.wait(3 * DAY - 1)
    assert "is now the GM" not in table.public_text
    await world.wait(2)
    assert "admin is now the GM" in table.public_text


async def test_a_cancel_can_still_be_undone(duel, world, outage):
    await world.wait(100)
    await duel.host("cancel")
    await outage(2 * DAY)
    assert "goes on from where it stood" in await duel.host("reopen")
    await assert_played_out_in(duel, 80)


async def test_a_race_stays_open_for_the_time_that_was_left(world, outage):
    await world.admin.slash(world.channel, "endurance-admin open", name="Race", tribes="River", closes_in="2 hours")
    await world.wait(HOUR)
    await outage(DAY)

    assert re.search(f"I was offline.*now closes.*{int(world.env.now().timestamp()) + HOUR}", world.public_text())
    for seconds, is_open in ((HOUR - 1, True), (2, False)):
        await world.wait(seconds)
        card = await world.member(f"at {seconds}").slash(world.channel, "endurance start", kin="Ash", tribe="River")
        assert ("Roll distance" in labels(card)) == is_open
