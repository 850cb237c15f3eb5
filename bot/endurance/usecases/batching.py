"""Lets the moves that arrive during one commit share the next. A lone move waits for nothing."""

import asyncio
from collections import deque
from collections.abc import Sequence

from bot.endurance.usecases import moves
from bot.endurance.usecases.moves import MoveRequest, MoveResult
from bot.errors import NotSaved
from bot.storage.runtime import Runtime

LARGEST_BATCH = 128


class Batcher:
    """Plays moves in the order they were submitted, one batch at a time."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._waiting: deque[tuple[MoveRequest, asyncio.Future[MoveResult | Exception]]] = deque()
        self._draining: asyncio.Task[None] | None = None

    async def submit(self, request: MoveRequest) -> MoveResult:
        """Return the move's outcome once it is committed, or raise what stopped this one move."""
        answered: asyncio.Future[MoveResult | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answered))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        answer = await answered
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def _drain(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), LARGEST_BATCH))]
            answers = await self._play([request for request, _ in batch])
            for (_, answered), answer in zip(batch, answers, strict=True):
                if not answered.cancelled():
                    answered.set_result(answer)

    async def _play(self, requests: Sequence[MoveRequest]) -> Sequence[MoveResult | Exception]:
        try:
            return await moves.play(self._runtime, requests)
        except NotSaved:
            return [NotSaved() for _ in requests]
        except Exception as bug:
            if len(requests) == 1:
                return [bug]
        # The batch was rolled back. Played one at a time, only the move at fault fails.
        return [answer for request in requests for answer in await self._play([request])]
