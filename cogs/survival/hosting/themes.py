"""Handing out a server's theme, taking it back edited, and suggesting themes to a host."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import _
from bot.survival.themes import FOREST, reader
from bot.survival.usecases.referee import theming
from bot.survival.usecases.referee.theming import ThemeChange
from cogs.framework import command_access, permissions, respond, text, uploads
from cogs.framework.controls import Control
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page, Upload
from cogs.survival import options
from cogs.survival.commands import ADMIN

routes = Routes()


class SwitchTheme(Control, prefix="sv.theme"):
    """Changes the server's theme from `old` to `new`. Each is a theme's key, as `theming.number` shortens it."""

    old: int
    new: int


async def suggest_themes(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offers = await theming.offers(interaction.client.runtime, interaction.guild_id or 0)
    return options.matching(typed, ((str(offer.label), offer.value) for offer in offers))


@ADMIN.command()
@app_commands.describe(file="Your edited theme; leave it out to get the present one")
async def theme(interaction: Interaction, file: discord.Attachment | None = None) -> None:
    """Give games with no GM your own setting: its places, finds and lines."""
    runtime, server = interaction.client.runtime, interaction.guild_id or 0
    if file is None:
        await respond.private(interaction, _to_edit(*await theming.as_file(runtime, server)))
        return
    permissions.require_may_write(interaction)
    if file.size > reader.MAX_BYTES:
        raise Refusal(reader.TOO_BIG)
    change = await theming.set_from_file(runtime, server, await uploads.download(file))
    await respond.private(interaction, _changed(change))


@routes.on(SwitchTheme)
async def switch(interaction: Interaction, control: SwitchTheme) -> None:
    await command_access.require_still_allowed(interaction, theme.qualified_name)
    change = await theming.switch(interaction.client.runtime, interaction.guild_id or 0, control.old, control.new)
    await respond.screen(interaction, _changed(change))


def _to_edit(file: bytes, number: int) -> Page:
    how = _("Here is this server's theme. Edit it, and send it back with `/survival-admin theme` and its file option.")
    return Page(how, rows=[_way_back(number)], uploads=[Upload("theme.toml", file)])


def _changed(change: ThemeChange) -> Page:
    if change.new == change.old:
        return Page(_("That is the theme that this server has already."))
    done = _(
        "The theme of later games with no GM is now {name}. Games that are open keep theirs.",
        name=text.bold(str(change.name)),
    )
    return Page(done, rows=[[SwitchTheme(change.new, change.old).button(_("Undo"))]])


def _way_back(number: int) -> list[Item]:
    forest = theming.number(FOREST)
    return [] if number == forest else [SwitchTheme(number, forest).button(_("Go back to the forest"))]
