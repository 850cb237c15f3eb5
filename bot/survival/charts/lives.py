"""Asks the chart process for the picture of who lived how long."""

from bot.charts import process
from bot.survival.views.chronicle import Chronicle


async def draw(view: Chronicle) -> bytes | None:
    """Return the PNG, unless it cannot be had."""
    return await process.draw("bot.survival.charts.drawing:lives_chart", view.cast, view.game.turn)
