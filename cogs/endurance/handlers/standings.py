"""Keeps the live board drawn, and turns pages. A public page opens a private copy, so nobody turns it for the rest."""

from bot.app.client import Interaction
from bot.delivery.boards import PostedBoard
from bot.endurance.usecases import results
from bot.endurance.views.notices import BOARD
from bot.storage.runtime import Runtime
from cogs.endurance.controls import HistoryPage, TablePage
from cogs.endurance.handlers import asking
from cogs.endurance.render import table_pages
from cogs.framework import respond
from cogs.framework.feature import Routes
from cogs.framework.page import Page

routes = Routes()


@routes.draws(BOARD)
async def draw_board(runtime: Runtime, posted: PostedBoard) -> Page:
    """Draw the first page of the board's event."""
    return table_pages.leaderboard(await results.leaderboard(runtime, posted.guild_id, posted.subject_id))


@routes.on(TablePage)
async def turn_table(interaction: Interaction, control: TablePage) -> None:
    """Show another page of a leaderboard."""
    board = await results.leaderboard(
        interaction.client.runtime, asking.server(interaction), control.event, control.page
    )
    await respond.screen(interaction, table_pages.leaderboard(board, interaction.client.runtime.clock()))


@routes.on(HistoryPage)
async def turn_history(interaction: Interaction, control: HistoryPage) -> None:
    """Show another page of past events."""
    history = await results.history(interaction.client.runtime, asking.server(interaction))
    await respond.screen(interaction, table_pages.history(history, control.page))
