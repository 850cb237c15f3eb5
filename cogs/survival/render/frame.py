"""The embeds and colours that all of Survival's messages share."""

from collections.abc import Iterable, Sequence

import discord

from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.framework.page import Item, Page, Upload
from cogs.survival.render import wording

FOREST = discord.Colour(0x2E7D4F)
BLOOD = discord.Colour(0x992D22)
GOLD = discord.Colour(0xD4A017)
DUSK = discord.Colour(0x5865A8)

PAGE = 3800
"""Leaves room under Discord's 4,096 for a description, and under its 6,000 for the title and footer too."""


def embeds(
    game: Heading | None, title: str, blocks: Iterable[str], colour: discord.Colour = FOREST, gap: str = "\n\n"
) -> list[discord.Embed]:
    """Lay blocks of Markdown out over as many numbered embeds as they need. `title` is Markdown too."""
    bodies = text.pack(filter(None, blocks), PAGE, gap) or [""]
    pages = [discord.Embed(title=title, description=body, colour=colour) for body in bodies]
    for number, embed in enumerate(pages, start=1):
        if game:
            embed.set_author(name=text.clip(wording.game_name(game), 200))
        if len(pages) > 1:
            embed.set_footer(text=f"Page {number} of {len(pages)}")
    return pages


def as_pages(
    pages: Sequence[discord.Embed],
    rows: Sequence[Sequence[Item]] = (),
    uploads: Sequence[Upload] = (),
    *,
    line: str | None = None,
) -> list[Page]:
    """Make a message of each embed. Buttons and files go on the last, where the reader ends up.

    `line` stands above each embed and shows in a phone's notification, so it must hold no secret.
    """
    return [*(Page(line, [embed]) for embed in pages[:-1]), Page(line, pages[-1:], rows, uploads)]


def rows_of(buttons: list[Item]) -> list[list[Item]]:
    """Put as many buttons as a message can hold into rows."""
    return [buttons[start : start + 5] for start in range(0, min(len(buttons), 25), 5)]
