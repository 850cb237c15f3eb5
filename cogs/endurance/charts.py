"""Charts on request, drawn off the event loop."""

import asyncio
import threading
from collections.abc import Sequence

from bot.endurance.log import Roll
from bot.endurance.standings import Standing

_one_at_a_time = threading.Lock()
"""matplotlib is not safe to use from two threads."""


async def of_run(rolls: Sequence[Roll]) -> bytes:
    """Return a PNG of distance and exhaustion, roll by roll."""

    def draw() -> bytes:
        with _one_at_a_time:
            from cogs.endurance import drawing

            return drawing.run_chart(rolls)

    return await asyncio.to_thread(draw)


async def of_tribes(tribes: Sequence[Standing]) -> bytes:
    """Return a PNG of the tribes' averages."""

    def draw() -> bytes:
        with _one_at_a_time:
            from cogs.endurance import drawing

            return drawing.tribes_chart(tribes)

    return await asyncio.to_thread(draw)
