"""Files that people send: fetching them, and passing a picture on as its sender labelled it.

Authorise before calling anything here that downloads.
"""

from collections.abc import Callable

import discord

from bot import limits, pictures
from bot.errors import Refusal
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.framework.page import Upload

LONGEST_ALT = 1024


async def download(file: discord.Attachment) -> bytes:
    """Fetch a file whose size has been checked."""
    try:
        return await file.read()
    except TRANSPORT_ERRORS:
        raise Refusal("Discord did not give me that file, so nothing was changed. Send it again.") from None


async def take_picture(file: discord.Attachment, side: int) -> bytes:
    """Return a picture to store, with its alt text and whether it is a spoiler."""
    pictures.check_upload(file.content_type, file.size)
    alt = limits.storable(file.description or "").strip()[:LONGEST_ALT]
    label = pictures.Label(alt, file.is_spoiler() or file.flags.spoiler)
    return await pictures.shrink(await download(file), side, label)


def show_picture(stored: bytes, name: str, alt: str, put_in_embed: Callable[..., object] | None = None) -> Upload:
    """Return the file that shows a stored picture. `alt` is used if its sender wrote none.

    `put_in_embed` is an embed's `set_image` or `set_thumbnail`. A spoiler stays out, since an embed would uncover it.
    """
    label = pictures.label_of(stored)
    if put_in_embed and not label.is_spoiler:
        put_in_embed(url=f"attachment://{name}")
    return Upload(f"SPOILER_{name}" if label.is_spoiler else name, stored, label.alt or alt)
