"""A kin's picture: taking it in, changing it and removing it."""

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.endurance.usecases import portraits
from cogs.endurance import asking
from cogs.endurance.asking import WHICH_KIN, KnownName
from cogs.endurance.commands import ENDURANCE
from cogs.framework import permissions, respond, text, uploads
from cogs.framework.page import Page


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
    shown = "this portrait" if picture else "no portrait"
    await respond.private(interaction, Page(f"What I post for {text.bold(name)} from now on will show {shown}."))
