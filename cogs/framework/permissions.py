"""Warns a host, at the start, of what the bot may not do in their channel."""

import discord

from bot.app.client import Interaction
from cogs.framework import respond
from cogs.framework.page import Page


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
