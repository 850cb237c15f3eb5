import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.charts import process
from bot.survival import charts
from bot.survival.usecases.standings import looking
from bot.survival.views.standings import Leaderboard
from cogs.framework import respond, showing
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.commands import SURVIVAL
from cogs.survival.controls import caller_of, person
from cogs.survival.standings import pages
from cogs.survival.standings.pages import LeaderboardPage

routes = Routes()


@SURVIVAL.command()
@app_commands.describe(player="Whose; yours if left out")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    """Show someone's games, wins, kills, best placing and rating in this server."""
    found = await looking.stats(interaction.client.runtime, caller_of(interaction), person(player or interaction.user))
    await showing.show(interaction, pages.stats(found))


@SURVIVAL.command()
async def leaderboard(interaction: Interaction) -> None:
    """Show this server's ratings, opened at your place."""
    board = await looking.leaderboard(interaction.client.runtime, caller_of(interaction))
    await showing.think(interaction)
    await showing.show(interaction, await _with_chart(board))


@routes.on(LeaderboardPage)
async def turn_page(interaction: Interaction, control: LeaderboardPage) -> None:
    """A public page opens a private copy, so nobody turns it for the rest."""
    board = await looking.leaderboard(interaction.client.runtime, caller_of(interaction), control.page)
    await respond.screen(interaction, await _with_chart(board))


async def _with_chart(board: Leaderboard) -> Page:
    return pages.leaderboard(board, await process.draw(charts.LEADERBOARD, board.lines))
