"""Downloads the files that commands take, once what Discord says of them is in order."""

import discord

from bot import pictures
from bot.endurance.rules import theme_reader
from bot.endurance.usecases import portraits
from bot.errors import Refusal
from cogs.framework.discord_errors import TRANSPORT_ERRORS


async def portrait(file: discord.Attachment | None) -> bytes | None:
    """Return a picture made small, if one was given."""
    if file is None:
        return None
    pictures.check_upload(file.content_type, file.size)
    return await pictures.shrink(await _download(file), portraits.SIDE)


async def theme(file: discord.Attachment) -> bytes:
    """Return the contents of a theme's file."""
    if file.size > theme_reader.MAX_BYTES:
        raise Refusal(theme_reader.TOO_BIG)
    return await _download(file)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except TRANSPORT_ERRORS:
        raise Refusal("Discord did not give me that file, so nothing was changed. Send it again.") from None
