import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.survival.usecases import desk
from bot.survival.usecases.seats import departures, substitutes
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.commands import FIX, GM, SURVIVAL, reply
from cogs.survival.controls import caller_of, person
from cogs.survival.options import WHO, Picked
from cogs.survival.seats import leaving


@SURVIVAL.command()
async def leave(interaction: Interaction) -> None:
    """Leave the game. You are asked to confirm."""
    await leaving.ask_before_leaving(interaction, caller_of(interaction))


@GM.command()
@app_commands.describe(character=WHO)
@options.character
async def remove(interaction: Interaction, character: Picked) -> None:
    """Take a player out. In a running game that is a death at the next publish."""
    name = await departures.remove(interaction.client.runtime, caller_of(interaction), character)
    running = (await desk.look(interaction.client.runtime, caller_of(interaction))).phase.running
    undo = "Until you publish, `/gm spare` takes that back." if running else "They can join again."
    await reply(interaction, f"{bold(name)} is out of the game. {undo}")


@FIX.command()
@app_commands.describe(character=WHO, player="Someone who has had no part in this game")
@options.character
async def substitute(interaction: Interaction, character: Picked, player: discord.Member) -> None:
    """Offer a living character to another player."""
    name = await substitutes.offer(interaction.client.runtime, caller_of(interaction), character, person(player))
    until = "Until they press **Take over**, you can withdraw it on the character's page of your desk."
    await reply(interaction, f"I have offered {bold(name)} to {bold(player.display_name)}. {until}")
