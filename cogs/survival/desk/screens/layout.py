"""What every screen of the desk has in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from discord import ButtonStyle, Embed

from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import paging, text
from cogs.framework.controls import option
from cogs.framework.page import Item, Page
from cogs.survival.desk import lines, positions
from cogs.survival.desk_controls import Go, GoTo, Resend
from cogs.survival.render.frame import embeds, headline

NOTE = 1500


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
        turn_to = partial(Go, desk.game.game_id, position.screen, position.character_id, place=position.place_id)
        return desk_page(desk, note, [pages[number]], [paging.pager(number, len(pages), turn_to), *self.rows])


def desk_page(desk: Desk, note: str, shown: Sequence[Embed], rows: Sequence[Sequence[Item]]) -> Page:
    """Make a message of the desk. The note names characters, so it is kept out of the line that notifications show."""
    above = [Embed(description=text.start(note, NOTE))] if note else []
    return positions.mark(Page(headline(desk.game, "your desk."), [*above, *shown], rows), desk.position)


def go(desk: Desk, screen: Screen, label: str, character: CharacterView | None = None) -> Item:
    """Offer another screen."""
    return Go(desk.game.game_id, screen, character.id if character else 0).button(label)


def character_menu(desk: Desk, screen: Screen, placeholder: str, characters: Sequence[CharacterView]) -> list[Item]:
    """Offer a screen for each of these characters, as a row of its own."""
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
    """Head what is at a place."""
    return f"### 📍 {text.escape(place) or 'No place given'}"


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
    handover = "⚠️ An admin asks you to hand this game over. Answer under **More**, or it happens without you."
    problems = {refused: desk.refused_posts, closed: desk.gm_dms_closed, handover: desk.next_gm}
    return [problem for problem, holds in problems.items() if holds]
