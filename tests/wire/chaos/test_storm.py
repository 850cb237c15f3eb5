"""The storm itself, with a bot that answers nothing: which silence it excuses, and which it does not."""

import asyncio

import pytest

from tests.wire.chaos import storm as storm_module
from tests.wire.chaos.storm import Storm
from tests.wire.standin import until
from tests.wire.standin.gateway import Session


class SilentBot:
    """Has a session for as long as it runs, and no process."""

    def __init__(self, gateway):
        self.pid = 0
        self.running = self.connected = False
        self._gateway = gateway

    def identify(self):
        self._gateway.sessions[0] = Session((0, 1), 0)

    async def launch(self):
        self.pid += 1
        self.running = self.connected = True
        self.identify()

    async def kill(self):
        self.running = self.connected = False
        self._gateway.sessions.clear()


@pytest.fixture
async def bot(wire):
    wire.world.commands = [{"id": "1", "type": 1, "name": "help"}]
    silent = SilentBot(wire.gateway)
    await silent.launch()
    return silent


@pytest.fixture
def storm(wire, bot):
    return Storm(wire, bot, seed=1)


async def unanswered(storm, person, channel):
    """Return an attempt whose interaction has been sent."""
    attempt = asyncio.create_task(storm.attempt(lambda: person.slash(channel, "help")))
    await until(lambda: person.world.interactions)
    return attempt


async def test_a_kill_excuses_silence(guild, admin, bot, storm):
    attempt = await unanswered(storm, admin, guild.general)

    await bot.kill()
    await bot.launch()

    assert await attempt is None
    assert storm.tally == {"cut short by a kill": 1}


async def test_a_session_that_could_not_be_resumed_excuses_silence(guild, admin, bot, storm):
    attempt = await unanswered(storm, admin, guild.general)

    bot.identify()

    assert await attempt is None
    assert storm.tally == {"lost with a session": 1}


async def test_a_living_bots_silence_fails_though_a_kill_is_due(guild, admin, storm, monkeypatch):
    monkeypatch.setattr(storm_module, "LONGEST_LIFE_SECONDS", 0)
    monkeypatch.setattr(storm_module, "OVERDUE_SECONDS", 0)
    admin.patience = 0.2
    attempt = await unanswered(storm, admin, guild.general)

    await storm.rage(kills=1)

    with pytest.raises(TimeoutError, match="got no answer"):
        await attempt
