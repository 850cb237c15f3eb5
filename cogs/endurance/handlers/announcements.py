"""Turns an event's notices into messages, looking up those that are filled in when they are sent."""

import asyncio

from bot.endurance.charts import chart_process
from bot.endurance.usecases import queries, results, stopped_runs
from bot.endurance.views.notices import (
    Closed,
    ClosingSoon,
    Decided,
    Extended,
    RoleDeleted,
    StoppedTogether,
    WinnerChanged,
)
from bot.storage.runtime import Runtime
from cogs.endurance.render import event_pages, stopped_pages, table_pages
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.framework.two_step_page import TwoStepPage

routes = Routes()
routes.renders(Extended)(event_pages.extended)
routes.renders(Decided)(event_pages.decision)
routes.renders(RoleDeleted)(event_pages.role_deleted)
routes.renders(WinnerChanged)(table_pages.winner_changed)


@routes.prepares(ClosingSoon)
async def warn(runtime: Runtime, notice: ClosingSoon) -> list[Page]:
    """Warn those who are still running. If nobody is, nothing is sent."""
    return event_pages.warning(
        *await queries.still_running(runtime, notice.guild_id, notice.event_id, notice.channel_id)
    )


@routes.prepares(Closed)
async def give_results(runtime: Runtime, notice: Closed) -> list[Page]:
    """Give the results at once. Their chart can take seconds, so it is added when it has been drawn."""
    final = await results.final(runtime, notice.guild_id, notice.event_id)

    async def with_chart() -> Page | None:
        chart = await chart_process.of_tribes(final.tribes) if final.tribes else None
        return table_pages.results(final, chart)[-1] if chart else None

    *earlier, last = table_pages.results(final, None)
    return [*earlier, TwoStepPage(last.content, last.embeds, last.rows, last.uploads, last.pings, complete=with_chart)]


@routes.prepares(StoppedTogether)
async def list_stopped_runs(runtime: Runtime, notice: StoppedTogether) -> list[Page]:
    """Give the scores of runs that the close stopped."""
    return await asyncio.to_thread(stopped_pages.stopped_together, await stopped_runs.cards(runtime, notice))
