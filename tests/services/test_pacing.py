"""The pacer, on a clock that moves only while it sleeps."""

import asyncio
from bisect import bisect_right
from collections import Counter
from types import SimpleNamespace

import pytest

from bot.app import health
from bot.delivery import pacing


@pytest.fixture
def time(monkeypatch):
    async def sleep(seconds):
        await asyncio.sleep(0)
        fake.now += seconds

    fake = SimpleNamespace(now=0.0, monotonic=lambda: fake.now)
    monkeypatch.setattr(pacing, "time", fake)
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    return fake


async def request(pacer, time, sender, gives_way=0):
    pacing.SENDER.set(sender)
    pacing.GIVES_WAY.set(gives_way)
    await pacer.wait_for_turn()
    return time.now


@pytest.mark.parametrize("share", [1, 0.5, 0.1])
async def test_no_second_holds_more_than_a_processs_share_of_fifty_requests(time, share):
    pacer = pacing.Pacer(share)
    moments = sorted(await asyncio.gather(*(request(pacer, time, number % 7) for number in range(200))))
    busiest = max(bisect_right(moments, moment + 1) - first for first, moment in enumerate(moments))
    assert 45 * share <= busiest <= 50 * share


async def test_a_backlog_goes_in_bursts(time):
    pacer = pacing.Pacer()
    moments = await asyncio.gather(*(request(pacer, time, 1) for _ in range(100)))
    assert set(Counter(moments).values()) == {pacing.BURST}


async def test_a_server_with_a_backlog_delays_another_by_one_burst(time):
    pacer = pacing.Pacer()
    assert pacer.is_quiet
    backlog = [asyncio.create_task(request(pacer, time, 1)) for _ in range(100)]
    await backlog[50]
    came = time.now
    other, backlog = await request(pacer, time, 2), await asyncio.gather(*backlog)
    assert other - came == pytest.approx(pacing.BURST / pacing.PER_SECOND)
    assert backlog[-1] > 2
    assert not pacer.is_quiet
    time.now += 1
    assert pacer.is_quiet


async def test_a_games_results_are_not_held_up_by_those_of_games_that_came_later(time):
    pacer = pacing.Pacer()
    first = [asyncio.create_task(request(pacer, time, 0)) for _ in range(8)]
    earlier = [asyncio.create_task(request(pacer, time, game)) for game in range(1, 41)]
    came = await earlier[20]
    later = [asyncio.create_task(request(pacer, time, game)) for game in range(41, 46) for _ in range(8)]
    assert came < max(await asyncio.gather(*first)) <= min(await asyncio.gather(*later))


async def test_what_can_wait_gives_way_but_not_for_ever(time):
    async def keep_asking(sender):
        while not board.done():
            await request(pacer, time, sender)

    pacer = pacing.Pacer()
    board = asyncio.create_task(request(pacer, time, None, pacing.BOARD_GIVES_WAY))
    talk = asyncio.create_task(request(pacer, time, 1, pacing.NOTICE_GIVES_WAY))
    async with asyncio.timeout(60):
        await asyncio.gather(*map(keep_asking, range(20)))
    assert await talk == pytest.approx(pacing.NOTICE_GIVES_WAY, abs=1)
    assert await board == pytest.approx(pacing.BOARD_GIVES_WAY, abs=1)
    assert await board < health.STALLED.total_seconds() / 2


async def test_a_request_that_is_given_up_holds_up_no_other(time):
    pacer = pacing.Pacer()
    waiting = [asyncio.create_task(request(pacer, time, 1)) for _ in range(20)]
    await waiting[0]
    waiting.pop(-2).cancel()
    async with asyncio.timeout(60):
        assert max(await asyncio.gather(*waiting)) < 1
