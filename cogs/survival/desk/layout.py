"""What every screen of the desk has in common."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import partial
from itertools import groupby

import discord
from discord import ButtonStyle, Embed

from bot.language import Text, _, plural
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
    # For translators: Follows the game's name and a colon.
    return with_position(Page(headline(desk.game, _("your desk.")), [*above, *shown], _fitted(rows)), desk.position)


def go(desk: Desk, screen: Screen, label: str | Text, character: CharacterView | None = None) -> Item:
    return Go(desk.game.game_id, screen, character.id if character else 0).button(label)


def character_menu(desk: Desk, screen: Screen, placeholder: str, characters: Sequence[CharacterView]) -> list[Item]:
    options = [option(lines.plain_name(character), character.id) for character in characters]
    return [GoTo(desk.game.game_id, screen).menu(placeholder, options)] if options else []


def home_buttons(desk: Desk) -> list[Item]:
    """Return the last row of a home screen: Situation, More, and a button for whatever waits for the GM."""
    buttons = [Resend(desk.game.game_id).button(_("Send again"), ButtonStyle.danger)] if desk.refused_posts else []
    if desk.ending:
        return buttons
    if desk.questions:
        buttons.append(go(desk, Screen.QUESTIONS, _("Questions ({number})", number=len(desk.questions))))
    if desk.phase.running:
        buttons.append(go(desk, Screen.SITUATION, _("Situation")))
    if any(character.meeting for character in desk.living):
        buttons.append(go(desk, Screen.MEETINGS, _("Talk")))
    return [*buttons, go(desk, Screen.TOOLS, _("More"))]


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
    return f"### 📍 {text.escape(place) or _('No place given')}"


def card_title(desk: Desk, character: CharacterView) -> str:
    """Name a card, and say how far through the cards it is."""
    number = desk.cards.index(character) + 1
    return _("{name} · {number} of {total}", name=text.escape(character.name), number=number, total=len(desk.cards))


def back_to_previous(desk: Desk, character: CharacterView) -> list[Item]:
    """Offer the card before this one, since the desk moves on by itself when a card is done."""
    earlier = desk.cards[: desk.cards.index(character)]
    if not earlier:
        return []
    return [go(desk, Screen.CARD, _("Back to {name}", name=text.clip(earlier[-1].name, 16)), earlier[-1])]


def with_position(page: Page, position: DeskPosition) -> Page:
    """Return the page with the desk's position added to each control's id, after the part that the router reads."""
    written = OPENED_BY + ".".join(map(write_part, astuple(position)))
    rows = [[item | {"custom_id": item["custom_id"] + written} for item in row] for row in page.rows]
    return replace(page, rows=rows)


def position_of(message: discord.Message | None) -> DeskPosition | None:
    """Return the position that `with_position` wrote into a message, if it has one."""
    rows = [row for row in (message.components if message else []) if isinstance(row, discord.ActionRow)]
    written = (rows[0].children[0].custom_id or "").partition(OPENED_BY)[2] if rows else ""
    if not written:
        return None
    screen, *numbers = written.split(".")
    return DeskPosition(Screen(screen), *map(read_part, numbers))


def _fitted(rows: Sequence[Sequence[Item]]) -> list[Sequence[Item]]:
    """Return the rows that are not empty. If they exceed Discord's limits, merge neighbouring rows of buttons."""
    filled = [row for row in rows if row and row[0].get("options") != []]
    if len(filled) <= ROWS and all(len(row) <= BUTTONS_IN_A_ROW for row in filled):
        return filled
    fitted: list[Sequence[Item]] = []
    for are_menus, run in groupby(filled, lambda row: "options" in row[0]):
        items = [item for row in run for item in row]
        fitted += [[menu] for menu in items] if are_menus else rows_of(items)
    return fitted


def _problems(desk: Desk) -> list[str]:
    """Return the home screen's warnings. They are sent by DM too, but the GM's DMs may be closed."""
    if desk.position.screen is not Screen.HOME:
        return []
    refused = plural(
        "⚠️ The channel refused {count} post. Check my permissions, then **Send again**.",
        "⚠️ The channel refused {count} posts. Check my permissions, then **Send again**.",
        desk.refused_posts,
    )
    closed = _("⚠️ Your DMs are closed, so I cannot send you this desk when there is something to do.")
    handover = _("⚠️ An admin asks you to hand this game over. Answer under **More**, or it happens without you.")
    problems = {refused: desk.refused_posts, closed: desk.gm_dms_closed, handover: desk.next_gm}
    return [problem for problem, holds in problems.items() if holds]
