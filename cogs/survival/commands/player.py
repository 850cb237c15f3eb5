"""`/survival`: the players' commands."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.app.client import Bot, Interaction
from bot.survival.rules import lengths
from bot.survival.usecases.player import dms, queries
from bot.survival.views.caller import WhichGame
from cogs.framework import dice_check, respond, text
from cogs.framework.page import Page
from cogs.survival.controls import CheckDice, caller_of
from cogs.survival.handlers import play, sheets, talk
from cogs.survival.handlers.board import post_board
from cogs.survival.render import public
from cogs.survival.render.dms import echo
from cogs.survival.render.reveal import record_file
from cogs.survival.render.rulebook import rulebook


@app_commands.allowed_contexts(guilds=True, dms=True)
class SurvivalCommands(commands.GroupCog, name="survival", description="Play Survival: the last one alive wins"):
    """Every reply that could hold a secret is private, and so are the options typed for it."""

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        """Take a seat in this channel's game."""
        await sheets.take_seat(interaction, caller_of(interaction))

    @app_commands.command()
    @app_commands.describe(action="What you do. Only your first action of a turn counts")
    async def act(self, interaction: Interaction, action: Range[str, 1, lengths.ACTION]) -> None:
        """Lock in your action for this turn, in private."""
        caller = caller_of(interaction)
        try:
            await play.declare(interaction, caller, action)
        except WhichGame:
            await respond.private(interaction, *echo(await dms.ask_which_game(self._runtime, caller, action)))

    @app_commands.command()
    @app_commands.describe(text="What your character says")
    async def say(self, interaction: Interaction, text: Range[str, 1, lengths.TALK]) -> None:
        """Talk to the others in your meeting. It does not use up your turn."""
        await talk.say(interaction, caller_of(interaction), text)

    @app_commands.command()
    @app_commands.describe(question="What you want to know")
    async def ask(self, interaction: Interaction, question: Range[str, 1, lengths.ACTION]) -> None:
        """Ask the GM, in private. It does not use up your turn."""
        await talk.ask(interaction, caller_of(interaction), question)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        """See your sheet, state, results and whispers, in private."""
        await respond.private(interaction, await play.my_page(interaction, caller_of(interaction)))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Show the clock, who is alive and how many actions are in."""
        view = await queries.board(self._runtime, caller_of(interaction))
        if interaction.channel_id == view.channel_id:
            await post_board(interaction, view)
        else:
            await respond.private(
                interaction,
                replace(public.board(view), content="The game as it stands now. This copy will not change."),
            )

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        """Read the rules and the cost of stats."""
        await respond.private(interaction, rulebook())

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        """Leave the game. You are asked to confirm."""
        await play.ask_before_leaving(interaction, caller_of(interaction))

    @app_commands.command()
    @app_commands.describe(player="Whose character")
    async def record(self, interaction: Interaction, player: discord.User) -> None:
        """Get the checkable record of a revealed character."""
        lives = await queries.revealed_lives(self._runtime, caller_of(interaction), player.id)
        for number, life in enumerate(lives, start=1):
            which = f", life {number}" if len(lives) > 1 else ""
            about = f"The record of {text.bold(life.record.sheet.name)}{which}."
            check = CheckDice(life.game.game_id, life.character_id, life.died_turn or 0).button(dice_check.LABEL)
            await respond.private(interaction, Page(about, rows=[[check]], uploads=[record_file(life.record)]))
