"""Charts on request, drawn in a process of their own.

In a thread, matplotlib would hold the interpreter's lock, and every click would wait for it many times over. The
process starts with the first chart, and ends when its input closes, which it does however the bot ends.
"""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from bot.endurance.rules.run_log import Roll
from bot.endurance.rules.standings import Standing


class _ChartProcess:
    """Asks `drawing` for one chart at a time."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def draw(self, chart: str, data: object) -> bytes:
        with self._turn:
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(
                    [sys.executable, "-m", "bot.endurance.charts.drawing"],
                    cwd=Path(__file__).parents[3],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,  # Ctrl-C is for the bot, which may still be finishing a chart
                )
            assert self._process.stdin is not None
            assert self._process.stdout is not None
            pickle.dump((chart, data), self._process.stdin)
            self._process.stdin.flush()
            png: bytes = pickle.load(self._process.stdout)
            return png


_chart_process = _ChartProcess()


async def of_run(rolls: Sequence[Roll]) -> bytes:
    """Return a PNG of distance and exhaustion, roll by roll."""
    return await asyncio.to_thread(_chart_process.draw, "run", rolls)


async def of_tribes(tribes: Sequence[Standing]) -> bytes:
    """Return a PNG of the tribes' averages."""
    return await asyncio.to_thread(_chart_process.draw, "tribes", tribes)
