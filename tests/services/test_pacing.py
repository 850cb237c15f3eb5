"""The pacer, on a clock that moves only while it sleeps."""

import asyncio
from bisect import bisect_right
from collections import Counter
from types import SimpleNamespace

import pytest

from bot.delivery import pacing


@pytest.fixture
def time(monkeypatch):
    async def sleep(seconds):
        await asyncio.sleep(0)
        fake.now += seconds

    fake = SimpleNamespace(now=0.0, monotonic=lambda: fake.now)
    monkeypatch.setattr(pacing, "time", fake)
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    return fake


async def request(pacer, time, sender):
    pacing.SENDER.set(sender)
    await pacer.wait_for_turn()
    return time.now


@pytest.mark.parametrize("share", [1, 0.5, 0.1])
async def test_no_second_holds_more_than_a_processs_share_of_fifty_requests(time, share):
    pacer = pacing.Pacer(share)
    moments = sorted(await asyncio.gather(*(request(pacer, time, number % 7) for number in range(200))))
    busiest = max(bisect_right(moments, moment + 1) - first for first, moment in enumerate(moments))
    assert 40 * share <= busiest <= 50 * share


async def test_a_backlog_goes_in_bursts(time):
    pacer = pacing.Pacer()
    moments = await asyncio.gather(*(request(pacer, time, 1) for _ in range(100)))
    assert set(Counter(moments).values()) == {pacing.BURST}


async def test_a_server_with_a_backlog_delays_another_by_one_burst(time):
    pacer = pacing.Pacer()
    assert pacer.is_quiet
    *backlog, other = await asyncio.gather(*(request(pacer, time, sender) for sender in [1] * 100 + [2]))
    assert other == pytest.approx(pacing.BURST / pacing.PER_SECOND)
    assert backlog[-1] > 2
    assert not pacer.is_quiet
    time.now += 1
    assert pacer.is_quiet
