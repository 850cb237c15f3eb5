"""All the text that a message carries."""

import discord

from bot.survival import sheet


def words_of(message: discord.Message) -> list[str]:
    """Return the text of a message and of whatever it forwards."""
    return list(filter(None, [message.content, *(snapshot.content for snapshot in message.message_snapshots)]))


def files_of(message: discord.Message) -> list[discord.Attachment]:
    """Return the files of a message and of whatever it forwards."""
    return [*message.attachments, *(file for snapshot in message.message_snapshots for file in snapshot.attachments)]


async def read(file: discord.Attachment) -> str:
    """Download a text file. Any other file, and one too big, is refused before it is fetched."""
    sheet.check_upload(file.filename, file.size)
    return sheet.decode_upload(await file.read())
