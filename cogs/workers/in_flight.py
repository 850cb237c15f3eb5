"""Work that is waiting on Discord, each piece in a task of its own."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import datetime
from typing import Any


class InFlight:
    """The running tasks. None has a timeout: discord.py can make no more requests if one is cancelled in a global 429.

    A task that never ends is for the health check to report.
    """

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._last_progress: dict[asyncio.Task[None], datetime] = {}

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        return list(self._last_progress)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._last_progress[task] = self._clock()
        task.add_done_callback(self._last_progress.pop)
        return task

    def note_progress(self) -> None:
        """Say that the present task is not stuck."""
        if task := asyncio.current_task():
            self._last_progress[task] = self._clock()

    def waiting_since(self) -> datetime | None:
        """Return when the task that has waited longest last made progress."""
        return min(self._last_progress.values(), default=None)

    async def cancel(self) -> None:
        """End all the work. This is only for a bot that is stopping."""
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
