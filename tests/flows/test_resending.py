"""Dropped connections that need a late deferral. `tests/wire/chaos/test_answers.py` has the others."""

import asyncio

import aiohttp
import pytest

from bot.survival.usecases.hosting import games
from cogs.framework import resending, respond
from tests.flows.survival.table import Table


@pytest.fixture
async def table(world, monkeypatch):
    """A game in which `/survival status` is slow enough to be deferred."""
    table, board = await Table.create(world), games.board

    async def slow_board(*arguments):
        await asyncio.sleep(0.05)
        return await board(*arguments)

    monkeypatch.setattr(games, "board", slow_board)
    monkeypatch.setattr(respond, "PATIENCE_SECONDS", 0.001)
    monkeypatch.setattr(resending, "PAUSES", [0])
    return table


def drop_connections(world, monkeypatch, *drops):
    """Cut the next requests that answer an interaction, each "before" or "after" it takes effect."""
    adapter, drops = world.env._webhook_adapter, iter(drops)
    carry_out = adapter.request

    async def request(*arguments, **details):
        drop = next(drops, None)
        reply = None if drop == "before" else await carry_out(*arguments, **details)
        if drop:
            raise aiohttp.ServerDisconnectedError
        return reply

    monkeypatch.setattr(adapter, "request", request)


async def test_an_answer_follows_a_late_deferral_whose_reply_was_lost(table, world, monkeypatch):
    drop_connections(world, monkeypatch, "after")

    answer = await table.gm.slash(table.channel, "survival status")

    (board,) = answer.followups
    assert board.id == table.channel.last_message.id


async def test_a_deferral_that_was_given_up_on_is_not_taken_for_the_answer(table, world, monkeypatch, caplog):
    drop_connections(world, monkeypatch, "after", "before", "before")

    answer = await table.gm.slash(table.channel, "survival status")

    assert answer.deferred
    assert "Discord did not take the answer" in caplog.text
    assert "40060" in caplog.text
