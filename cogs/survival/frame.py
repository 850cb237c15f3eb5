"""The embeds and colours that all of Survival's messages share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import discord

from bot.language import _
from bot.survival.views.public import Heading
from cogs.framework import prose, text
from cogs.framework.page import EMBED_CHARACTERS, EMBEDS, Item, Page, Upload
from cogs.framework.uploads import show_picture
from cogs.survival import wording

FOREST = discord.Colour(0x2E7D4F)
BLOOD = discord.Colour(0x992D22)
GOLD = discord.Colour(0xD4A017)
DUSK = discord.Colour(0x5865A8)
PAGE = 3600
"""Leaves room, under Discord's 6,000 characters for a message's embeds, for a title and for a note from the desk."""


def embeds(
    game: Heading | None, title: str, blocks: Iterable[str], colour: discord.Colour = FOREST, gap: str = "\n\n"
) -> list[discord.Embed]:
    """Lay blocks of Markdown out over as many numbered embeds as they need. `title` is Markdown too."""
    bodies = text.pack(filter(None, blocks), PAGE, gap) or [""]
    pages = [discord.Embed(title=title or None, description=body, colour=colour) for body in bodies]
    for number, embed in enumerate(pages, start=1):
        if game:
            embed.set_author(name=text.clip(wording.game_name(game), 200))
        if len(pages) > 1:
            embed.set_footer(text=_("Page {number} of {pages}", number=number, pages=len(pages)))
    return pages


def prose_embeds(by: str, written: str, colour: discord.Colour = DUSK) -> list[discord.Embed]:
    """Give prose embeds of its own, under a plain-text line that says whose words they are."""
    pieces = prose.embeds(written, PAGE)
    for piece in pieces:
        piece.set_author(name=text.clip(by, 200)).colour = colour
    return pieces


def with_picture(embed: discord.Embed | None, picture: bytes | None) -> list[Upload]:
    """Show the GM's picture, if there is one, in an embed or alone, and return what must be attached."""
    if picture is None:
        return []
    return [
        show_picture(picture, "picture.png", _("A picture from the GM"), None if embed is None else embed.set_image)
    ]


def headline(game: Heading, words: str) -> str:
    """Write the line above a message's embeds. A phone's notification shows it, so it must hold no secret."""
    return f"{text.bold(game.name)}: {words}"


def mentioning(people: Sequence[int], page: Page) -> Page:
    """Add a line that pings these people."""
    mentions = " ".join(f"<@{person}>" for person in people)
    return replace(page, content=f"{page.content}\n{mentions}", pings=people) if people else page


def as_pages(
    pages: Sequence[discord.Embed],
    rows: Sequence[Sequence[Item]] = (),
    uploads: Sequence[Upload] = (),
    *,
    line: str | None = None,
) -> list[Page]:
    """Put embeds into as few messages as hold them, each under `line`. Buttons and files go on the last."""
    *earlier, last = grouped(pages)
    line = line or text.escape(pages[0].author.name or _("Survival"))
    return [*(Page(line, group) for group in earlier), Page(line, last, rows, uploads)]


def grouped(pages: Iterable[discord.Embed], room: int = EMBED_CHARACTERS) -> list[list[discord.Embed]]:
    """Group embeds, in order, so that each group fits in a message with one more embed beside it."""
    groups: list[list[discord.Embed]] = [[]]
    for embed in pages:
        if groups[-1] and (len(groups[-1]) == EMBEDS - 1 or sum(map(len, groups[-1])) + len(embed) > room):
            groups.append([])
        groups[-1].append(embed)
    return groups


def rows_of(buttons: list[Item]) -> list[list[Item]]:
    """Put as many buttons as a message can hold into rows."""
    return [buttons[start : start + 5] for start in range(0, min(len(buttons), 25), 5)]
