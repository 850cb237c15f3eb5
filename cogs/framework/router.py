"""Sends each button, menu and form to its handler, and makes sure that every interaction is answered."""

import contextlib

import discord
from discord import InteractionType, app_commands
from discord.ext import commands

from bot.app import retention
from bot.app.client import Bot, Interaction
from bot.errors import NotSaved, Refusal
from bot.language import Text
from bot.notices import Notice
from cogs.framework import errors, permissions, respond
from cogs.framework.controls import OPENED_BY
from cogs.framework.feature import Routes
from cogs.framework.page import Page

NO_LONGER_IN_USE = Text("That control is no longer in use. See /help for what you can do now.")


class Router(commands.Cog):
    """Works from ids alone, so it answers a form that was opened before a restart like any other."""

    def __init__(self, bot: Bot, routes: Routes) -> None:
        self._bot = bot
        self.routes = routes
        bot.tree.error(self._command_failed)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Start the answer's timer for every interaction, and answer those that are not commands."""
        if interaction.type is not InteractionType.autocomplete:
            respond.watch(interaction)
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            try:
                self._bot.begin_answering(interaction)
                await self._dispatch(interaction)
            except Exception as error:
                await self._explain(interaction, error)
        if interaction.guild_id and permissions.bot_is_absent(interaction):
            with contextlib.suppress(NotSaved):
                await retention.postpone_purge(self._bot.runtime, interaction.guild_id)

    async def _dispatch(self, interaction: Interaction) -> None:
        prefix, *values = (interaction.custom_id or "").partition(OPENED_BY)[0].split(":")
        form = self.routes.forms.get(prefix) if interaction.type is InteractionType.modal_submit else None
        route = form or self.routes.controls.get(prefix)
        if route is None:
            raise Refusal(NO_LONGER_IN_USE)
        control, handler = route
        await handler(interaction, control.parse(values))

    async def _command_failed(self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError) -> None:
        if interaction.type is InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            await errors.explain(interaction, Refusal("That command has changed. Restart Discord and try again."))
        elif isinstance(
            error, app_commands.TransformerError
        ):  # the only value that can fail to convert is a user who is not a member
            await errors.explain(interaction, Refusal("Use this in the server, and pick one of its members."))
        else:
            await self._explain(interaction, error.__cause__ or error)

    async def _explain(self, interaction: Interaction, error: BaseException) -> None:
        way_out = self.routes.ways_out.get(type(error))
        await errors.explain(interaction, error, way_out(error) if way_out else ())


async def pages_of(bot: Bot, notice: Notice) -> list[Page]:
    """Return the messages that the outbox would send for a notice of any kind."""
    _, prepare = bot.cog(Router).routes.notices[notice.kind]
    return await prepare(bot.runtime, notice)
