"""What every screen of the desk has in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle

from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import paging, text
from cogs.framework.controls import option
from cogs.framework.page import Item, Page
from cogs.framework.resend import SendAgain
from cogs.survival.desk import lines
from cogs.survival.desk_controls import Go, GoTo
from cogs.survival.render.frame import embeds

NOTE = 1900


@dataclass(frozen=True, slots=True)
class Layout:
    """A screen before it is paged: blocks of Markdown, and at most four rows of controls."""

    title: str
    blocks: Sequence[str]
    rows: Sequence[Sequence[Item]]

    def page(self, desk: Desk, note: str = "") -> Page:
        """Show the page that the desk is on, under a note of what just happened. Nothing is cut to fit."""
        pages = embeds(desk.game, self.title, [*_problems(desk), *self.blocks])
        position = desk.position
        number = paging.within(position.page, len(pages))
        pager = paging.pager(number, len(pages), partial(Go, desk.game.game_id, position.screen, position.character_id))
        return Page(text.split(note, NOTE)[0] if note else None, [pages[number]], [pager, *self.rows])


def go(desk: Desk, screen: Screen, label: str, character: CharacterView | None = None) -> Item:
    """Offer another screen."""
    return Go(desk.game.game_id, screen, character.id if character else 0).button(label)


def character_menu(desk: Desk, screen: Screen, placeholder: str, characters: Sequence[CharacterView]) -> list[Item]:
    """Offer a screen for each of these characters, as a row of its own."""
    options = [option(lines.plain_name(character), character.id) for character in characters]
    return [GoTo(desk.game.game_id, screen).menu(placeholder, options)] if options else []


def extras(desk: Desk) -> list[Item]:
    """Offer the tools, and whatever else is waiting."""
    questions = [go(desk, Screen.QUESTIONS, f"Questions ({len(desk.questions)})")] if desk.questions else []
    resend = [SendAgain(desk.channel_id).button("Send again", ButtonStyle.danger)] if desk.refused_posts else []
    return [*resend, *questions, go(desk, Screen.TOOLS, "More")]


def card_title(desk: Desk, character: CharacterView) -> str:
    """Name a card, and say how far through the cards it is."""
    return f"{text.escape(character.name)} · {desk.cards.index(character) + 1} of {len(desk.cards)}"


def back_to_previous(desk: Desk, character: CharacterView) -> list[Item]:
    """Offer the card before this one, which has just gone by on its own."""
    earlier = desk.cards[: desk.cards.index(character)]
    return [go(desk, Screen.CARD, f"Back to {text.clip(earlier[-1].name, 16)}", earlier[-1])] if earlier else []


def _problems(desk: Desk) -> list[str]:
    """Repeat on the home screen what the GM was told by DM, which may be the very thing that is broken."""
    if desk.position.screen is not Screen.HOME:
        return []
    refused = (
        f"⚠️ The channel refused {text.count(desk.refused_posts, 'post')}. Check my permissions, then **Send again**."
    )
    closed = "⚠️ Your DMs are closed, so I cannot send you this desk when there is something to do."
    return [refused if desk.refused_posts else "", closed if desk.gm_dms_closed else ""]
