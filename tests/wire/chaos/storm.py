"""Kills the bot, cuts its gateway and spoils its requests, as a seed dictates."""

import asyncio
import random
from collections import Counter

from cogs.framework.errors import UNANSWERED
from tests.wire.standin import Fault, until

SPOILED_SHARE = 0.06
LONGEST_LIFE_SECONDS = 4
GIVE_UP_SECONDS = 5
FAULTS = {
    "429": Fault(status=429),
    "500": Fault(status=500),
    "503": Fault(status=503),
    "dropped before": Fault(drop="before"),
    "dropped after": Fault(drop="after"),
}


class Storm:
    def __init__(self, wire, bot, seed):
        self.over = False
        self.tally = Counter()
        self._wire, self._bot = wire, bot
        self._fate, self._weather = random.Random(f"{seed} fate"), random.Random(f"{seed} weather")

    async def rage(self, kills):
        """Leave the bot running, in calm weather, after killing it this many times."""
        self._wire.faults.weather = self._spoil
        for _ in range(kills):
            await self._live_a_while()
            await self._bot.kill()
            self.tally["kills"] += 1
            await self._revive(kill_while_starting=self._fate.random() < 0.1)
        self._wire.faults.weather = None
        self.over = True

    async def attempt(self, action):
        """Do something once, and return the interaction if the bot acknowledged it with a real answer."""
        await until(lambda: self._bot.connected)
        life, request = self._bot.pid, asyncio.create_task(action())
        try:
            await until(lambda: request.done() or self._bot.pid != life, GIVE_UP_SECONDS)
        except TimeoutError:
            self.tally["given up on"] += 1
        if not request.done():
            request.cancel()
            return None
        words = request.result().message.text
        return None if UNANSWERED in words or "was not saved" in words else request.result()

    async def insist(self, action):
        """Do something until it is acknowledged, as a person would, and trust that acknowledgement from then on."""
        while (answered := await self.attempt(action)) is None:
            pass
        return answered

    async def _live_a_while(self):
        first, second = (self._fate.uniform(0, LONGEST_LIFE_SECONDS / 2) for _ in range(2))
        await asyncio.sleep(first)
        if self._fate.random() < 0.25:
            self._wire.gateway.cut()
            self.tally["gateway cuts"] += 1
            await asyncio.sleep(2)  # discord.py waits up to that long before it resumes
        await asyncio.sleep(second)

    async def _revive(self, *, kill_while_starting):
        if kill_while_starting:
            await self._bot.launch()
            await asyncio.sleep(self._fate.uniform(0, 1.5))
            await self._bot.kill()
            self.tally["kills while starting"] += 1
        while not self._bot.connected:  # a spoiled login ends the process, and a supervisor starts another
            await self._bot.kill()
            await self._bot.launch()
            await until(lambda: self._bot.connected or not self._bot.running)

    def _spoil(self, line):
        if self._weather.random() >= SPOILED_SHARE:
            return None
        name = self._weather.choice(list(FAULTS))
        self.tally[name] += 1
        return FAULTS[name]
