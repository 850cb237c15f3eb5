"""Kills the bot, cuts its gateway and spoils its requests, as a seed dictates."""

import asyncio
import random
import time
from collections import Counter

from cogs.framework.errors import UNANSWERED
from tests.wire.standin import Fault, until

SPOILED_SHARE = 0.06
LONGEST_LIFE_SECONDS = 4
OVERDUE_SECONDS = 1.5
"""Longer than an answer takes with one retry after a 500."""
TRY_AGAIN = (str(UNANSWERED), "was not saved", "took too long to open")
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
        self._waiting = {}
        """Each interaction that has no answer yet, with when it was made."""
        self._fate, self._weather = random.Random(f"{seed} fate"), random.Random(f"{seed} weather")

    async def rage(self, kills):
        """Leave the bot running, in calm weather, after killing it this many times."""
        self._wire.faults.weather = self._spoil
        for _ in range(kills):
            await self._live_a_while()
            await self._wait_for_overdue_answers()
            await self._bot.kill()
            self.tally["kills"] += 1
            await self._revive(kill_while_starting=self._fate.random() < 0.1)
        self._wire.faults.weather = None
        self.over = True

    async def attempt(self, interact):
        """Make one interaction, and return it if the bot acknowledged it with a real answer.

        Only the end of its gateway session excuses silence. Otherwise the person's TimeoutError fails the test.
        """
        await until(lambda: self._bot.connected)
        life, sessions = self._bot.pid, dict(self._wire.gateway.sessions)
        request = asyncio.create_task(interact())
        self._waiting[request] = time.monotonic()
        await until(lambda: request.done() or self._wire.gateway.sessions != sessions, seconds=None)
        del self._waiting[request]
        if request.cancel():
            survived = self._bot.running and self._bot.pid == life  # a cut before READY leaves nothing to resume
            self.tally["lost with a session" if survived else "cut short by a kill"] += 1
            return None
        answered = request.result()
        if answered.message and any(words in answered.message.text for words in TRY_AGAIN):
            self.tally["told to try again"] += 1
            return None
        return answered

    async def insist(self, interact):
        """Repeat an interaction until it is acknowledged, as a person would, and trust that from then on."""
        while (answered := await self.attempt(interact)) is None:
            pass
        return answered

    async def _live_a_while(self):
        first, second = (self._fate.uniform(0, LONGEST_LIFE_SECONDS / 2) for _ in range(2))
        await asyncio.sleep(first)
        if self._fate.random() < 0.25:
            self._wire.gateway.cut()
            self.tally["gateway cuts"] += 1
        await asyncio.sleep(second)

    async def _wait_for_overdue_answers(self):
        """Keep a kill from excusing an answer that was never going to come."""
        overdue = [request for request, since in self._waiting.items() if time.monotonic() > since + OVERDUE_SECONDS]
        if overdue:
            self.tally["kills put off"] += 1
            await asyncio.gather(*overdue, return_exceptions=True)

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
