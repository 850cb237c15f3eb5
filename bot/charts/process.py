"""Charts on request, drawn in a process of their own. A message goes out without a chart that cannot be had.

In a thread, matplotlib would hold the interpreter's lock, and every click would wait for it many times over. The
process starts with the first chart, and ends with the bot, however that ends.
"""

import asyncio
import logging
import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from bot.errors import describe_error

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 30
"""For one chart, with the start of the process and the charts ahead of it."""


class _ChartProcess:
    """Starts the process when there is none, and replaces one that has died or hangs."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def draw(self, chart: str, *data: object) -> bytes | None:
        try:
            try:
                return await self._ask(chart, data)
            except BrokenExecutor:  # it may have died long ago, while it was idle
                return await self._ask(chart, data)
        except (BrokenExecutor, OSError) as error:  # a timeout is an OSError
            log.warning("A chart was left out: %s", describe_error(error))
        except Exception:
            log.exception("A chart cannot be drawn")
        return None

    async def _ask(self, chart: str, data: Sequence[object]) -> bytes:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.wrap_future(pool.submit(_draw, chart, data))
        except (BrokenExecutor, TimeoutError):
            if pool is self._pool:
                self._pool = None
                for process in pool._processes.values():  # `kill_workers` comes only with Python 3.14
                    process.kill()
            raise


_chart_process = _ChartProcess()


async def draw(chart: str, *data: object) -> bytes | None:
    """Return the PNG that a function makes of some data. It is named as `module:function`, and imported only there."""
    return await _chart_process.draw(chart, *data)


# The rest runs in the chart process.


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which may still be finishing a chart
    if sys.platform != "win32":
        os.nice(10)  # a click is more urgent than a chart
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)


def _draw(chart: str, data: Sequence[object]) -> bytes:
    png: bytes = pkgutil.resolve_name(chart)(*data)
    return png
