"""Runs the bot, and measures what one input does to it."""

import asyncio
import json
import math
import re
import sys
import tempfile
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.bench.arena import ROOT, SETTLE_SECONDS, Arena
from tests.wire.standin import Wire

MOST_MILLISECONDS, MOST_MEGABYTES = 100, 50
PATIENCE_SECONDS, QUIET_SECONDS = 90, 0.04
_TROUBLE = re.compile(r".* (?:ERROR|WARNING) (?!bot\.worker|discord\.gateway).*(?:\n(?!\d{4}-).*)*")
"""A worker that is stopped is no fault. On loopback, a heartbeat's answer can come so soon that it seems late."""


class Sent(NamedTuple):
    name: str
    answer: object
    refusal: str
    fault: str
    """Why there was no clear answer: none came in time, or the bot logged a bug or a request that Discord refused."""
    stopped: float
    stopped_cpu: float
    grew: float


class Watch:
    def __init__(self, wire, bot, notes):
        self.wire, self.sent = wire, []
        self._arena, self._notes = Arena(wire, bot, is_floor=False), notes
        self._half_written = ""

    async def measure(self, name, sending):
        """Await an input's answer and whatever the bot sends after it. Report it at once if it misses a target."""
        self._new_notes()
        logged, sizes = len(self._arena.bot.log), [self._arena.megabytes]
        task = asyncio.ensure_future(self._answer_to(sending))
        while not task.done():
            await asyncio.wait([task], timeout=0.005)
            sizes.append(self._arena.megabytes)
        answer, fault = task.result()
        notes = self._new_notes()
        trouble = _TROUBLE.search(self._arena.bot.log, logged)
        sent = Sent(
            name,
            answer,
            refusal=next((note["refusal"] for note in notes if "refusal" in note), ""),
            fault=trouble[0] if trouble else fault,
            stopped=1000 * max((note.get("stop", 0) for note in notes), default=0),
            stopped_cpu=1000 * max((note.get("cpu", 0) for note in notes), default=0),
            grew=max(sizes) - sizes[0],
        )
        self.sent.append(sent._replace(answer=None))
        if sent.fault or sent.stopped > MOST_MILLISECONDS or sent.grew > MOST_MEGABYTES:
            figures = f"{sent.stopped:.0f} ms ({sent.stopped_cpu:.0f} of CPU), {sent.grew:.0f} MB"
            print(f"MISSED {name}: {figures} {sent.fault}", file=sys.stderr, flush=True)
        return sent

    async def quiet(self):
        """Wait until the bot has made no request for a moment, and is doing no work."""
        before, now = None, self._activity()
        while before != now:
            await asyncio.sleep(QUIET_SECONDS)
            before, now = now, self._activity()

    def _activity(self):
        return len(self.wire.api.requests), round(self._arena.cpu_seconds * 30)

    def _new_notes(self):
        *lines, self._half_written = (self._half_written + self._notes.read()).split("\n")
        return [json.loads(line) for line in lines]

    async def _answer_to(self, sending):
        try:
            answer = await asyncio.wait_for(sending, PATIENCE_SECONDS)
        except TimeoutError:
            return None, "No answer came"
        await self.quiet()
        return answer, "It missed Discord's three seconds" if (getattr(answer, "ack_seconds", 0) or 0) > 3 else ""


@asynccontextmanager
async def watched_bot(database_url):
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile("w+", dir=folder) as notes:
        async with Wire(ack_deadline=math.inf, message_content=True) as wire:
            settings = {"PYTHONPATH": ROOT, "DATABASE_URL": database_url, "SWEEP_NOTES": notes.name}
            bot = wire.bot([sys.executable, "-m", "tests.bench.watched_bot"], cwd=folder, **settings)
            await bot.start()
            await asyncio.sleep(SETTLE_SECONDS)
            yield Watch(wire, bot, notes)
