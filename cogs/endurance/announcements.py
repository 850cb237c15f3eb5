"""Turns an event's notices into messages, looking up those that are filled in when they are sent."""

from bot.endurance import charts, queries, results
from bot.endurance.notices import Closed, ClosingSoon, Decided, Extended
from bot.runtime import Runtime
from cogs.endurance import render_event, render_table
from cogs.feature import Routes
from cogs.ui.page import Page

routes = Routes()
routes.renders(Extended)(render_event.extended)
routes.renders(Decided)(render_event.decision)


@routes.prepares(ClosingSoon)
async def warn(runtime: Runtime, notice: ClosingSoon) -> list[Page]:
    """Call those who are still running. If nobody is by now, nothing is sent."""
    return render_event.warning(
        *await queries.still_running(runtime, notice.guild_id, notice.event_id, notice.channel_id)
    )


@routes.prepares(Closed)
async def give_results(runtime: Runtime, notice: Closed) -> list[Page]:
    """Give the results with their chart."""
    final = await results.final(runtime, notice.guild_id, notice.event_id)
    return render_table.results(final, await charts.of_tribes(final.tribes) if final.tribes else None)
