"""Edits a message that the bot posted earlier. Every edit that is not an interaction's answer goes through here."""

from functools import partial
from typing import Any

import discord

from bot.app.client import Bot
from cogs.framework.blocked import send_what_passes
from cogs.framework.command_links import link_commands
from cogs.framework.page import Page

THREAD_ARCHIVED = 50083


async def redraw(bot: Bot, channel_id: int, message_id: int, page: Page) -> None:
    await send_what_passes(partial(_edit, bot, channel_id, message_id), link_commands(page, bot.command_ids))


async def remove_buttons(bot: Bot, channel_id: int, message_id: int) -> None:
    """Leave the message as it reads, with nothing to press."""
    await _edit(bot, channel_id, message_id, None)


async def _edit(bot: Bot, channel_id: int, message_id: int, page: Page | None) -> None:
    def changes() -> dict[str, Any]:  # anew for each request, since sending a file uses it up
        return page.to_edit() if page else {"view": None}

    message = bot.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        await message.edit(**changes())
    except discord.HTTPException as error:
        if error.code != THREAD_ARCHIVED:
            raise
        if isinstance(thread := await bot.fetch_channel(channel_id), discord.Thread):
            await thread.edit(archived=False)  # a post reopens a thread, but an edit does not
        await message.edit(**changes())
