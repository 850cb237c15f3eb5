from contextlib import asynccontextmanager

import pytest
import simcord

from bot.app.client import Bot
from bot.storage.runtime import Runtime
from tests.flows.world import World


class QuickEnv(simcord.Env):
    async def _settle_internal(self, **how):
        """After each action simcord checks every 50 ms whether the bot is idle, which was most of a test's time."""
        await super()._settle_internal(**how | {"idle": 0.005})


@pytest.fixture
def reads_messages():
    """Whether the application has the Message Content intent. Override it to give the bot that intent."""
    return False


@pytest.fixture
async def world(db, new_key, reads_messages):
    async with new_world(db, new_key, reads_messages) as world:
        yield world


@asynccontextmanager
async def new_world(db, new_key, reads_messages=False):
    """The real bot in a simulated Discord, with one server, one channel and an admin."""

    def new_bot():
        return Bot(Runtime(db, lambda: env.now(), new_key, reads_messages=reads_messages), shard_count=1)

    env = QuickEnv(new_bot(), settle_timeout=30)
    await env.start()
    try:
        world = World(env, new_bot)
        await env.settle()
        yield world
    finally:
        await env.shutdown()
    env.raise_errors()
    assert not world.unanswered()
    assert not world.blank_in_a_notification()
