"""Says, when a game or a run is started, what would keep the bot's posts from arriving in that channel."""

import discord

from bot.app.client import Interaction, invite_link
from bot.errors import Refusal
from cogs.framework import respond
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.framework.page import Page


class BotAbsent(Refusal):
    """The server used the portal's own install link. A refusal is plain text, so `link` is offered as a button."""

    def __init__(self, link: str) -> None:
        super().__init__("This server has my commands, but I am not a member, so I could not post. Add me first.")
        self.link = link


def bot_is_absent(interaction: Interaction) -> bool:
    """Tell whether an interaction comes from a server that has the bot's commands but not the bot."""
    bot = interaction.client
    return bool(interaction.guild_id and bot.is_ready() and bot.get_guild(interaction.guild_id) is None)


def require_bot_in_server(interaction: Interaction) -> None:
    """Refuse to open a game in a server where no post could arrive."""
    if bot_is_absent(interaction):
        raise BotAbsent(invite_link(interaction.application_id))


async def warn_of_missing(interaction: Interaction) -> None:
    """Name, privately, each thing that keeps the bot from posting here."""
    if obstacles := await _obstacles(interaction):
        advice = "No roll will be lost, but my posts cannot arrive until that is fixed."
        await respond.private(interaction, Page(f"⚠️ {' '.join(obstacles)} {advice}"))


async def _obstacles(interaction: Interaction) -> list[str]:
    if bot_is_absent(interaction):
        link = invite_link(interaction.application_id)
        return [f"I am not a member of this server. An admin can [add me](<{link}>)."]
    has, channel = interaction.app_permissions, interaction.channel
    needed = {"View Channel": has.view_channel, "Embed Links": has.embed_links, "Attach Files": has.attach_files}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needed["Send Messages"] = has.send_messages
    missing = [f"**{name}**" for name, granted in needed.items() if not granted]
    found = [f"I lack {', '.join(missing)} in this channel."] if missing else []
    if isinstance(channel, discord.Thread) and not has.manage_threads:
        if channel.locked:
            found.append("This thread is **locked**. A moderator can unlock it.")
        if channel.is_private() and await _is_outside(channel, interaction):
            outside = f"I am not in this **private thread**. Mention <@{_own_id(interaction)}> here to add me."
            return [*found, outside] if has.view_channel else [outside]  # from outside, it may seem to lack them all
    return found


async def _is_outside(thread: discord.Thread, interaction: Interaction) -> bool:
    try:
        await thread.fetch_member(_own_id(interaction))
    except TRANSPORT_ERRORS as error:
        return isinstance(error, discord.NotFound | discord.Forbidden)
    return False


def _own_id(interaction: Interaction) -> int:
    assert interaction.client.user is not None
    return interaction.client.user.id
