"""Keeps the bot under Discord's 50 requests a second, and shares them fairly. discord.py only reacts to the 429."""

import asyncio
import heapq
import math
import time
from collections import deque
from contextvars import ContextVar
from dataclasses import dataclass, field

import aiohttp

PER_SECOND, BURST = 45, 5
"""Fifty-one requests then span 1.11 seconds, which leaves room for the network to bunch them together."""
QUIET_PER_SECOND = 10

SENDER: ContextVar[int | None] = ContextVar("sender", default=None)
"""The server or person that the present task sends for. All other work counts as one sender."""
GIVES_WAY: ContextVar[float] = ContextVar("gives_way", default=0)
"""For how many seconds the present task's requests let later ones go first."""
NOTICE_GIVES_WAY, BOARD_GIVES_WAY = 10, 20
"""For a notice that can wait, and for a board. Both are well short of what the health check calls a stall."""
BACKLOG_GIVES_WAY = 0.05
"""The seconds that are added for each request that the same sender has waiting, so that a backlog delays only itself.

Strict turns would be worse: the results of all the games in the line would be as late as the last.
"""


@dataclass(frozen=True, order=True, slots=True)
class _Request:
    due: float
    sender: tuple[int | None, float] = field(compare=False)
    may_go: asyncio.Future[None] = field(compare=False)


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
        self._line: list[_Request] = []
        self._serving: asyncio.Task[None] | None = None

    @property
    def is_quiet(self) -> bool:
        """Whether few requests were made in the last second, so that there is room for optional ones."""
        return self._latest[0] < time.monotonic() - 1

    async def wait_for_turn(self) -> None:
        """Wait to make one request. Requests go in the order in which they came, less the time that they give way."""
        sender = SENDER.get(), GIVES_WAY.get()
        backlog = sum(waiting.sender == sender for waiting in self._line)
        due = time.monotonic() + GIVES_WAY.get() + BACKLOG_GIVES_WAY * backlog
        request = _Request(due, sender, asyncio.get_running_loop().create_future())
        heapq.heappush(self._line, request)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        await request.may_go

    async def _serve(self) -> None:
        while self._line:
            wait = self._next_burst_at - time.monotonic()
            if wait > 0 and not self._room:
                await asyncio.sleep(wait)
            if wait <= 0 or not self._room:
                self._next_burst_at, self._room = time.monotonic() + self._gap, self._burst
            if not (request := heapq.heappop(self._line)).may_go.cancelled():
                request.may_go.set_result(None)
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
