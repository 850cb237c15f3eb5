"""Which shards' deadlines may fire, and how much time each gets back."""

from datetime import timedelta

import pytest

from bot.delivery.outages import Clock, OutageWatch
from bot.errors import NotSaved
from bot.survival.usecases.turns import outages
from tests.services.survival.forest import Forest

HOUR = timedelta(hours=1)


def process(runtime, *shard_ids, clocks=(outages.CLOCK,)):
    watch = OutageWatch(runtime, clocks, polled=True)
    for shard_id in shard_ids:
        watch.connected(shard_id)
    return watch


@pytest.fixture
async def gained(runtime):
    """Tells how much later the deadline of a game on each of two shards has become."""
    games = [Forest(runtime, 10 + shard_id, shard_id + 2 << 22) for shard_id in range(2)]
    for game in games:
        await game.open(turn_hours=24)
        await game.start("Wren", "Boris")
    before = [(await game.desk()).deadline for game in games]

    async def gained():
        return [(await game.desk()).deadline - deadline for game, deadline in zip(games, before, strict=True)]

    return gained


async def keep_up(clock, length, *processes):
    for _ in range(length // timedelta(seconds=5)):
        clock.advance(seconds=5)
        playable = [list((await each.playable(2)).ids) for each in processes]
    return playable


async def test_a_shard_that_is_away_stops_only_its_own_games(runtime, clock, gained):
    first, minute = process(runtime, 0), timedelta(minutes=1)
    await first.playable(2)
    assert await keep_up(clock, minute, first) == [[0]]
    assert list((await process(runtime, 1).playable(2)).ids) == [1]
    assert await gained() == [timedelta(), minute]


async def test_without_the_shard_for_dms_no_game_goes_on_and_two_outages_at_once_count_once(runtime, clock, gained):
    await process(runtime, 0, 1).playable(2)
    clock.now += HOUR
    second = process(runtime, 1)
    assert await keep_up(clock, timedelta(minutes=1), second) == [[]]
    assert [list((await each.playable(2)).ids) for each in (process(runtime, 0), second)] == [[0], [1]]
    assert await gained() == [HOUR + timedelta(minutes=1)] * 2


async def test_a_sleeping_machine_or_a_database_that_was_away_is_an_outage_too(runtime, clock, gained):
    await (watch := process(runtime, 0)).playable(1)
    clock.now += HOUR
    await watch.playable(1)
    assert await gained() == [HOUR, HOUR]


async def test_a_crash_while_making_up_gives_nobody_the_time_twice(runtime, clock, gained):
    async def fails(*_):
        raise NotSaved

    await process(runtime, 0).playable(1)
    clock.now += HOUR
    second_clock = Clock(outages.CLOCK.id, outages.CLOCK.guild_id, outages.CLOCK.is_running, fails)
    with pytest.raises(NotSaved):
        await process(runtime, 0, clocks=[outages.CLOCK, second_clock]).playable(1)
    clock.now += HOUR
    await process(runtime, 0).playable(1)
    assert await gained() == [2 * HOUR, 2 * HOUR]


@pytest.mark.parametrize("counts", [(1, 2), (2, 1)])
async def test_a_change_in_the_number_of_shards_keeps_the_outage(runtime, clock, gained, counts):
    for count in counts:
        await process(runtime, *range(count)).playable(count)
        clock.now += HOUR
    assert await gained() == [HOUR, HOUR]
