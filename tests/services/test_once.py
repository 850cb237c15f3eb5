"""One process for each shard, and one effect for each interaction."""

import asyncio

import pytest
from sqlalchemy import select

from bot.app import retention
from bot.errors import Refusal
from bot.storage import instance_lock, once
from bot.storage.instance_lock import AlreadyRunning
from bot.storage.shards import Shards
from bot.storage.tables import DmChannel, HandledInteraction


def deliver(runtime, interaction_id, *rows, refuse=False):
    """Answer an interaction in a task of its own, with one transaction for each row."""

    async def answer():
        once.answering(interaction_id)
        for row in rows:
            async with runtime.transaction() as tx:
                tx.add(DmChannel(user_id=row, channel_id=0))
                if refuse:
                    raise Refusal("No.")

    return asyncio.create_task(answer())


async def column(runtime, wanted):
    async with runtime.reading() as tx:
        return sorted(await tx.scalars(select(wanted)))


async def test_of_two_deliveries_one_has_all_its_effects_and_the_other_none(runtime):
    ends = await asyncio.gather(deliver(runtime, 7, 1, 2), deliver(runtime, 7, 3, 4), return_exceptions=True)

    assert {type(end) for end in ends} == {type(None), once.Repeated}
    assert await column(runtime, DmChannel.user_id) in ([1, 2], [3, 4])


async def test_a_refused_interaction_is_not_counted_and_old_ones_are_dropped(runtime, clock):
    with pytest.raises(Refusal):
        await deliver(runtime, 7, 1, refuse=True)
    await deliver(runtime, 7, 1)
    clock.advance(days=1)
    await deliver(runtime, 8, 2)

    await retention.expire_refused_notices(runtime)

    assert await column(runtime, HandledInteraction.id) == [8]


async def test_only_processes_whose_servers_differ_share_a_database(db, monkeypatch):
    monkeypatch.setattr(instance_lock, "START_PAUSES", ())

    async with instance_lock.held(db, Shards(4, [0, 1])):
        for overlapping in (Shards(4, [2, 1]), Shards(), Shards(8, [4])):
            with pytest.raises(AlreadyRunning):
                async with instance_lock.held(db, overlapping):
                    pass
        monkeypatch.undo()
        async with instance_lock.held(db, Shards(4, [2, 3])):
            pass
    async with instance_lock.held(db, Shards()) as lost:
        assert not lost.done()
