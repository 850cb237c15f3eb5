"""Asks the chart process for Endurance's charts. Each is None if it cannot be had."""

from collections.abc import Sequence

from bot.charts import process
from bot.endurance.rules.run_log import Roll
from bot.endurance.rules.standings import Standing


async def of_run(rolls: Sequence[Roll]) -> bytes | None:
    """Return a PNG of distance and exhaustion, roll by roll."""
    return await process.draw("bot.endurance.charts.drawing:run_chart", rolls)


async def of_tribes(tribes: Sequence[Standing]) -> bytes | None:
    """Return a PNG of the tribes' averages."""
    return await process.draw("bot.endurance.charts.drawing:tribes_chart", tribes)
