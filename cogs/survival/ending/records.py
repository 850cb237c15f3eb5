"""Looking up a revealed character's record, and checking its dice."""

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.language import _
from bot.survival.rules import record
from bot.survival.usecases import endings
from cogs.framework import dice_check, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.commands import SURVIVAL
from cogs.survival.controls import caller_of
from cogs.survival.ending.reveal_pages import CheckDice

routes = Routes()


@SURVIVAL.command(name="record")
@app_commands.describe(player="Whose character")
async def send_record(interaction: Interaction, player: discord.User) -> None:
    """Get the checkable record of a revealed character."""
    lives = await endings.revealed_lives(interaction.client.runtime, caller_of(interaction), player.id)
    for number, life in enumerate(lives, start=1):
        name = text.bold(life.record.sheet.name)
        about = (
            _("The record of {name}, life {number}.", name=name, number=number)
            if len(lives) > 1
            else _("The record of {name}.", name=name)
        )
        check = CheckDice(life.game.game_id, life.character_id, life.died_turn or 0).button(_("Check the dice"))
        await respond.private(interaction, Page(about, rows=[[check]], uploads=[dice_check.record_file(life.record)]))


@routes.on(CheckDice)
async def check_dice(interaction: Interaction, control: CheckDice) -> None:
    caller = caller_of(interaction, control)
    life = await endings.revealed_life(interaction.client.runtime, caller, control.character, control.died_turn or None)
    await respond.private(interaction, dice_check.page(life.record.sheet.name, life.record, record.verify))
