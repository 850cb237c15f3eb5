"""`/survival me`: a player's character, then their story from the newest turn back."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.views.player import Me
from cogs.framework import paging, text
from cogs.framework.page import Item, Page
from cogs.survival.controls import Act, Leave, TurnMe
from cogs.survival.render import wording
from cogs.survival.render.frame import embeds
from cogs.survival.render.player import result_blocks
from cogs.survival.render.sheets import fill_in

EXCHANGES = {
    JournalKind.WHISPER: "The GM whispered",
    JournalKind.QUESTION: "You asked",
    JournalKind.ANSWER: "The GM answered",
    JournalKind.LUNACY: "Your Lunacy changed",
    JournalKind.RETURNED: "The GM returned your sheet",
    JournalKind.POSTED: "Posted stats",
}
IN_THE_LOBBY = {
    Status.SEATED: "You have a seat, but no sheet that can be used. Press **Fill in sheet**, or DM me one.",
    Status.SUBMITTED: "Your sheet is waiting for the GM.",
    Status.APPROVED: "Your sheet is approved. I will DM you when the game starts.",
}


def me(view: Me, page: int = 0) -> Page:
    """Show one page."""
    game = view.game
    title = text.escape(view.sheet.name) if view.sheet else "Your seat"
    pages = embeds(game, title, [_standing(view), *_character(view), *_story(view)])
    page = paging.within(page, len(pages))
    return Page(
        embeds=[pages[page]], rows=[_buttons(view), paging.pager(page, len(pages), partial(TurnMe, game.game_id))]
    )


def _standing(view: Me) -> str:
    if view.status is Status.DEAD:
        return "💀 You have died."
    if view.phase is Phase.ENDED:
        return "The game is over."
    if view.phase is Phase.LOBBY:
        return IN_THE_LOBBY[view.status]
    if view.leaving:
        return "You are out of the game. Your character dies when this turn is published."
    if view.action is not None:
        return f"**{wording.clock(view.game.turn)}**\n🔒 Locked in:\n{text.quote(view.action)}"
    now = f"You have yet to act. {wording.due(view.deadline)}" if view.can_act else "This turn was rolled without you."
    return f"**{wording.clock(view.game.turn)}**\n{now}"


def _character(view: Me) -> list[str]:
    if view.sheet is None:
        return []
    if view.phase is Phase.LOBBY:
        return [*wording.sheet_texts(view.sheet), wording.costs(view.sheet.stats)]
    stats = wording.stat_line(replace(view.sheet.stats, lunacy=view.lunacy))
    return [*wording.sheet_texts(view.sheet), f"{stats}\n-# Your dice are committed to: {view.commitment}"]


def _story(view: Me) -> list[str]:
    turns = {result.turn: result_blocks(result) for result in view.results}
    for said in view.exchanges:
        turns.setdefault(said.turn, []).append(f"**{EXCHANGES[said.kind]}:** {text.escape(said.text)}")
    return [
        "\n".join(filter(None, [f"__**{wording.clock(turn) if turn else 'Before the start'}**__", *turns[turn]]))
        for turn in sorted(turns, reverse=True)
    ]


def _buttons(view: Me) -> list[Item]:
    game = view.game
    buttons = [fill_in(game)] if view.phase is Phase.LOBBY else []
    if view.can_act:
        buttons.append(Act(game.game_id, game.turn).button("Act", ButtonStyle.primary))
    if view.phase is not Phase.ENDED and view.status is not Status.DEAD and not view.leaving:
        buttons.append(Leave(game.game_id, game.turn, confirmed=False).button("Leave game"))
    return buttons
