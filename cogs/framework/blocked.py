"""When Discord blocks a message for its files or a link, the rest of it is sent, with the reason."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.language import Text
from cogs.framework import text
from cogs.framework.page import CONTENT, Page

T = TypeVar("T")

UPLOADS_LIMITED, LINK_BLOCKED = 400001, 240000
NO_FILES = Text("-# Discord is limiting uploads in this server, so this comes without its files.")
NO_LINKS = Text("-# Discord blocked a link in this as harmful, so its links are left out.")
_LINK = re.compile(r"https?\\?://(?!discord\.com/channels/)\S+", re.IGNORECASE)


async def send_what_passes(send: Callable[[Page], Awaitable[T]], page: Page) -> tuple[T, Page]:
    """Send a page, without its files or links if Discord blocks them. Return `send`'s result and the page as sent."""
    try:
        return await send(page), page
    except discord.HTTPException as error:
        if error.code == UPLOADS_LIMITED and page.uploads:
            return await send_what_passes(send, _saying(str(NO_FILES), _without_files(page)))
        if error.code == LINK_BLOCKED and str(NO_LINKS) not in (page.content or ""):
            return await send_what_passes(send, _saying(str(NO_LINKS), _without_links(page)))
        raise


def _without_files(page: Page) -> Page:
    embeds = [embed.copy().set_image(url=None).set_thumbnail(url=None) for embed in page.embeds]
    return replace(page, embeds=[embed for embed in embeds if embed], uploads=())


def _without_links(page: Page) -> Page:
    embeds = [embed.copy() for embed in page.embeds]
    for embed in embeds:
        embed.description = embed.description and _LINK.sub("…", embed.description)
    return replace(page, content=_LINK.sub("…", page.content or ""), embeds=embeds)


def _saying(why: str, page: Page) -> Page:
    return replace(page, content=f"{text.start(page.content or '', CONTENT - len(why) - 1)}\n{why}".strip())
