"""Keeps the live board drawn, announces results, and turns pages.

A public page opens a private copy, so nobody turns it for the rest.
"""

from bot.app.client import Interaction
from bot.charts import process
from bot.delivery.boards import PostedBoard
from bot.endurance import charts
from bot.endurance.usecases import results
from bot.endurance.views.notices import BOARD, Closed, WinnerChanged
from bot.endurance.views.owed import ResultConfirmed
from bot.storage.runtime import Runtime
from cogs.endurance import asking
from cogs.endurance.results import pages
from cogs.endurance.results.pages import HistoryPage, TablePage
from cogs.framework import respond
from cogs.framework.feature import Routes
from cogs.framework.page import Page, TwoStepPage

routes = Routes()
routes.renders(WinnerChanged)(pages.winner_changed)
routes.renders(ResultConfirmed)(pages.winner_changed)


@routes.prepares(Closed)
async def give_results(runtime: Runtime, notice: Closed) -> list[Page]:
    """Give the results at once. Their chart can take seconds, so it is added when it has been drawn."""
    final = await results.final(runtime, notice.guild_id, notice.event_id)

    async def with_chart() -> Page | None:
        chart = await process.draw(charts.TRIBES, final.tribes) if final.tribes else None
        return pages.results(final, chart)[-1] if chart else None

    *earlier, last = pages.results(final, None)
    return [*earlier, TwoStepPage(last.content, last.embeds, last.rows, last.uploads, last.pings, complete=with_chart)]


@routes.draws(BOARD)
async def draw_board(runtime: Runtime, posted: PostedBoard) -> Page:
    return pages.leaderboard(await results.leaderboard(runtime, posted.guild_id, posted.subject_id))


@routes.on(TablePage)
async def turn_table(interaction: Interaction, control: TablePage) -> None:
    board = await results.leaderboard(
        interaction.client.runtime, asking.server(interaction), control.event, control.page
    )
    await respond.screen(interaction, pages.leaderboard(board, interaction.client.runtime.clock()))


@routes.on(HistoryPage)
async def turn_history(interaction: Interaction, control: HistoryPage) -> None:
    history = await results.history(interaction.client.runtime, asking.server(interaction))
    await respond.screen(interaction, pages.history(history, control.page))
