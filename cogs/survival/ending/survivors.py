"""Revealing the survivors after everyone has lost."""

from dataclasses import replace

from discord import app_commands

from bot.app.client import Interaction
from bot.survival.usecases import desk, endings
from bot.survival.views.caller import Caller
from cogs.framework import text
from cogs.survival import options
from cogs.survival.commands import GM, reply
from cogs.survival.controls import caller_of
from cogs.survival.desk import lines
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.ending.controls import RevealSurvivors
from cogs.survival.mutes import require_may_post
from cogs.survival.options import Picked

routes = DeskRoutes()


@GM.command(name="reveal")
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def reveal_command(interaction: Interaction, game: Picked | None = None) -> None:
    """After everyone has lost, post the survivors' rolls."""
    caller = await desk.naming(interaction.client.runtime, caller_of(interaction), game)
    await reply(interaction, await reveal(interaction, caller))


@routes.tap(RevealSurvivors)
async def reveal_survivors(request: DeskRequest, control: RevealSurvivors) -> None:
    if control.confirmed:
        await request.stay(await reveal(request.interaction, request.caller))
    else:
        survivors = lines.names((await request.look(finished=True)).living)
        question = f"Post the sheets and rolls of {survivors}? It cannot be taken back."
        await request.ask_first(question, replace(control, confirmed=True), "Confirm reveal")


async def reveal(interaction: Interaction, caller: Caller) -> str:
    await require_may_post(interaction, caller)
    return f"Revealed {text.count(await endings.reveal_survivors(interaction.client.runtime, caller), 'survivor')}."
