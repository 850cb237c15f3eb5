"""Keeps the bot under Discord's 50 requests a second, and shares them fairly. discord.py only reacts to the 429."""

import asyncio
import math
import time
from collections import deque
from contextvars import ContextVar
from weakref import WeakValueDictionary

import aiohttp

PER_SECOND, BURST = 40, 5
"""Their sum leaves room for requests that the network bunches together."""
QUIET_PER_SECOND = 10

SENDER: ContextVar[int | None] = ContextVar("sender", default=None)
"""The server or person that the present task sends for. All other work, such as boards, counts as one sender."""


class Pacer:
    """Lets requests go in short bursts, since waking for each one alone takes far more CPU.

    `share` is this process's part of the limit, which is for the whole bot.
    """

    def __init__(self, share: float = 1) -> None:
        self._burst = max(math.floor(BURST * share), 1)
        self._gap = self._burst / (PER_SECOND * share)
        self._next_burst_at = -math.inf
        self._room = 0
        self._latest: deque[float] = deque([-math.inf], maxlen=math.ceil(QUIET_PER_SECOND * share))
        self._line = asyncio.Lock()
        self._own_lines: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    @property
    def is_quiet(self) -> bool:
        """Whether few requests were made in the last second, so that there is room for optional ones."""
        return self._latest[0] < time.monotonic() - 1

    async def wait_for_turn(self) -> None:
        """Wait to make one request. Each sender has one place in the line, so senders take turns."""
        async with self._own_lines.setdefault(SENDER.get(), asyncio.Lock()), self._line:
            wait = self._next_burst_at - time.monotonic()
            if wait > 0 and not self._room:
                await asyncio.sleep(wait)
            if wait <= 0 or not self._room:
                self._next_burst_at, self._room = time.monotonic() + self._gap, self._burst
            self._room -= 1
            self._latest.append(time.monotonic())

    def as_trace(self) -> aiohttp.TraceConfig:
        """Return a hook for the HTTP client. It sees every request that is made, discord.py's retries included."""

        async def before_request(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if "Authorization" in request.headers:  # answers to interactions carry no token, and are not limited
                await self.wait_for_turn()

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(before_request)
        return trace
