import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.endurance.rules.race import Move
from bot.endurance.usecases import portraits, queries
from bot.language import _
from cogs.endurance import asking
from cogs.endurance.asking import WHICH_KIN, KnownName
from cogs.endurance.commands import ENDURANCE
from cogs.endurance.runs import cards, moving, pages
from cogs.framework import permissions, respond, text, uploads
from cogs.framework.page import Page


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def roll(interaction: Interaction, kin: KnownName | None = None) -> None:
    """Roll distance or exhaustion, whichever is due."""
    await _move(interaction, kin, Move.ROLL)


@ENDURANCE.command(name="run-on")
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def run_on(interaction: Interaction, kin: KnownName | None = None) -> None:
    """Roll, and keep rolling until the next roll could end the run."""
    await _move(interaction, kin, Move.ROLL, run_on=True)


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def risk(interaction: Interaction, kin: KnownName | None = None) -> None:
    """Take a risk roll."""
    await _move(interaction, kin, Move.RISK)


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def stop(interaction: Interaction, kin: KnownName | None = None) -> None:
    """End your run now and take its score."""
    await _move(interaction, kin, Move.STOP)


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def card(interaction: Interaction, kin: KnownName | None = None) -> None:
    """Post your card again, here."""
    permissions.require_may_write(interaction)
    card = await queries.card(interaction.client.runtime, asking.caller(interaction), kin)
    await cards.post(interaction, card)


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN)
@app_commands.autocomplete(kin=asking.own_kin)
async def odds(interaction: Interaction, kin: KnownName | None = None) -> None:
    """See privately what each move is worth."""
    card, prospects = await queries.prospects(interaction.client.runtime, asking.caller(interaction), kin)
    await respond.private(interaction, pages.odds(card, prospects))


@ENDURANCE.command()
@app_commands.describe(kin=WHICH_KIN, picture="The new portrait; leave it out to remove the present one")
@app_commands.autocomplete(kin=asking.own_kin)
async def portrait(
    interaction: Interaction, kin: KnownName | None = None, picture: discord.Attachment | None = None
) -> None:
    """Change or remove your kin's portrait."""
    runtime, caller, png = interaction.client.runtime, asking.caller(interaction), None
    if picture:
        permissions.require_may_write(interaction)
        await portraits.require_kin(runtime, caller, kin)
        png = await uploads.take_picture(picture, portraits.SIDE)
    name = await portraits.change(runtime, caller, kin, png)
    done = (
        _("What I post for {kin} from now on will show this portrait.", kin=text.bold(name))
        if picture
        else _("What I post for {kin} from now on will show no portrait.", kin=text.bold(name))
    )
    await respond.private(interaction, Page(done))


async def _move(interaction: Interaction, kin: str | None, move: Move, *, run_on: bool = False) -> None:
    meant = await queries.card(interaction.client.runtime, asking.caller(interaction), kin)
    await cards.show_move(interaction, move, await moving.submit(interaction, meant.id, move, run_on=run_on))
