"""What every screen of the desk has in common."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import partial
from itertools import groupby

import discord
from discord import ButtonStyle, Embed

from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework import paging, text
from cogs.framework.controls import OPENED_BY, option, read_part, write_part
from cogs.framework.page import Item, Page
from cogs.survival.desk import lines
from cogs.survival.desk.controls import Go, GoTo, Resend
from cogs.survival.frame import embeds, headline, rows_of

NOTE = 1500
ROWS = BUTTONS_IN_A_ROW = 5


@dataclass(frozen=True, slots=True)
class Layout:
    """A screen before it is paged: blocks of Markdown, and rows of controls."""

    title: str
    blocks: Sequence[str]
    rows: Sequence[Sequence[Item]]

    def page(self, desk: Desk, note: str = "") -> Page:
        """Show the page that the desk is on, under a note of what just happened. Nothing is cut to fit."""
        pages = embeds(desk.game, self.title, [*_problems(desk), *self.blocks])
        position = desk.position
        number = paging.within(position.page, len(pages))
        turn_to = partial(Go, desk.game.game_id, position.screen, position.character_id, place=position.place_id)
        return desk_page(desk, note, [pages[number]], [paging.pager(number, len(pages), turn_to), *self.rows])


def desk_page(desk: Desk, note: str, shown: Sequence[Embed], rows: Sequence[Sequence[Item]]) -> Page:
    """Make a message of the desk. The note names characters, so it is kept out of the line that notifications show."""
    above = [Embed(description=text.start(note, NOTE))] if note else []
    return mark(Page(headline(desk.game, "your desk."), [*above, *shown], _fitted(rows)), desk.position)


def go(desk: Desk, screen: Screen, label: str, character: CharacterView | None = None) -> Item:
    return Go(desk.game.game_id, screen, character.id if character else 0).button(label)


def character_menu(desk: Desk, screen: Screen, placeholder: str, characters: Sequence[CharacterView]) -> list[Item]:
    options = [option(lines.plain_name(character), character.id) for character in characters]
    return [GoTo(desk.game.game_id, screen).menu(placeholder, options)] if options else []


def extras(desk: Desk) -> list[Item]:
    """Offer the story and the tools, and whatever else is waiting."""
    buttons = [Resend(desk.game.game_id).button("Send again", ButtonStyle.danger)] if desk.refused_posts else []
    if desk.ending:
        return buttons
    if desk.questions:
        buttons.append(go(desk, Screen.QUESTIONS, f"Questions ({len(desk.questions)})"))
    if desk.phase.running:
        buttons.append(go(desk, Screen.SITUATION, "Situation"))
    if any(character.meeting for character in desk.living):
        buttons.append(go(desk, Screen.MEETINGS, "Talk"))
    return [*buttons, go(desk, Screen.TOOLS, "More")]


def by_place(desk: Desk, write: Callable[[CharacterView], str]) -> list[str]:
    """Write a block for each card, under the names of their places if the GM keeps any."""
    if not any(card.state.place for card in desk.cards):
        return list(map(write, desk.cards))
    blocks = []
    for place, cards in groupby(desk.cards, lambda card: card.state.place):
        first, *others = map(write, cards)
        blocks += [f"{place_heading(place)}\n{first}", *others]
    return blocks


def place_heading(place: str) -> str:
    return f"### 📍 {text.escape(place) or 'No place given'}"


def card_title(desk: Desk, character: CharacterView) -> str:
    """Name a card, and say how far through the cards it is."""
    return f"{text.escape(character.name)} · {desk.cards.index(character) + 1} of {len(desk.cards)}"


def back_to_previous(desk: Desk, character: CharacterView) -> list[Item]:
    """Offer the card before this one, which has just gone by on its own."""
    earlier = desk.cards[: desk.cards.index(character)]
    return [go(desk, Screen.CARD, f"Back to {text.clip(earlier[-1].name, 16)}", earlier[-1])] if earlier else []


def mark(page: Page, position: DeskPosition) -> Page:
    """Write a position after the id of each control, where the router does not read."""
    written = OPENED_BY + ".".join(map(write_part, astuple(position)))
    rows = [[item | {"custom_id": item["custom_id"] + written} for item in row] for row in page.rows]
    return replace(page, rows=rows)


def position_of(message: discord.Message | None) -> DeskPosition | None:
    """Return the position that a message shows, if it is a desk that says."""
    rows = [row for row in (message.components if message else []) if isinstance(row, discord.ActionRow)]
    written = (rows[0].children[0].custom_id or "").partition(OPENED_BY)[2] if rows else ""
    if not written:
        return None
    screen, *numbers = written.split(".")
    return DeskPosition(Screen(screen), *map(read_part, numbers))


def _fitted(rows: Sequence[Sequence[Item]]) -> list[Sequence[Item]]:
    """Keep the rows as they are if Discord allows that, or else run neighbouring rows of buttons together."""
    filled = [row for row in rows if row and row[0].get("options") != []]
    if len(filled) <= ROWS and all(len(row) <= BUTTONS_IN_A_ROW for row in filled):
        return filled
    fitted: list[Sequence[Item]] = []
    for are_menus, run in groupby(filled, lambda row: "options" in row[0]):
        items = [item for row in run for item in row]
        fitted += [[menu] for menu in items] if are_menus else rows_of(items)
    return fitted


def _problems(desk: Desk) -> list[str]:
    """Repeat on the home screen what the GM was told by DM, which may be the very thing that is broken."""
    if desk.position.screen is not Screen.HOME:
        return []
    refused = (
        f"⚠️ The channel refused {text.count(desk.refused_posts, 'post')}. Check my permissions, then **Send again**."
    )
    closed = "⚠️ Your DMs are closed, so I cannot send you this desk when there is something to do."
    handover = "⚠️ An admin asks you to hand this game over. Answer under **More**, or it happens without you."
    problems = {refused: desk.refused_posts, closed: desk.gm_dms_closed, handover: desk.next_gm}
    return [problem for problem, holds in problems.items() if holds]
