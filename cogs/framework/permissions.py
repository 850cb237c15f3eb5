"""Warns a host, at the start, of what the bot may not do in their channel."""

import discord

from bot.app.client import PERMISSIONS, Interaction
from bot.errors import Refusal
from cogs.framework import respond
from cogs.framework.page import Page


def require_bot_in_server(interaction: Interaction) -> None:
    """Refuse to open a game in a server that has the bot's commands but not the bot, where no post could arrive."""
    bot = interaction.client
    if bot.is_ready() and interaction.guild_id and bot.get_guild(interaction.guild_id) is None:
        link = discord.utils.oauth_url(interaction.application_id, permissions=PERMISSIONS)
        raise Refusal(f"This server has my commands, but I am not a member, so I could not post. Add me with {link}")


async def warn_of_missing(interaction: Interaction) -> None:
    """Name, privately, each permission that the bot's posts need here and that it lacks."""
    has = interaction.app_permissions
    needed = {"View Channel": has.view_channel, "Embed Links": has.embed_links, "Attach Files": has.attach_files}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needed["Send Messages"] = has.send_messages
    if missing := [f"**{name}**" for name, granted in needed.items() if not granted]:
        advice = "No roll will be lost, but my posts cannot arrive until that is fixed."
        await respond.private(interaction, Page(f"⚠️ I lack {', '.join(missing)} in this channel. {advice}"))
