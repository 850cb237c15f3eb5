"""Keeps the live board drawn, and turns pages. A public page opens a private copy, so nobody turns it for the rest."""

from bot.boards import Posted
from bot.client import Interaction
from bot.endurance import results
from bot.endurance.notices import BOARD
from bot.runtime import Runtime
from cogs.endurance import asking, render_table
from cogs.endurance.controls import HistoryPage, TablePage
from cogs.feature import Routes
from cogs.ui import respond
from cogs.ui.page import Page

routes = Routes()


@routes.draws(BOARD)
async def draw_board(runtime: Runtime, posted: Posted) -> Page:
    """Draw the first page of the board's event."""
    return render_table.leaderboard(await results.leaderboard(runtime, posted.guild_id, posted.subject_id))


@routes.on(TablePage)
async def turn_table(interaction: Interaction, control: TablePage) -> None:
    """Show another page of a leaderboard."""
    board = await results.leaderboard(
        interaction.client.runtime, asking.server(interaction), control.event, control.page
    )
    await respond.screen(interaction, render_table.leaderboard(board))


@routes.on(HistoryPage)
async def turn_history(interaction: Interaction, control: HistoryPage) -> None:
    """Show another page of past events."""
    history = await results.history(interaction.client.runtime, asking.server(interaction))
    await respond.screen(interaction, render_table.history(history, control.page))
