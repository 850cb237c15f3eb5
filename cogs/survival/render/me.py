"""`/survival me`: a player's character, then their story from the newest turn back."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.views.player import Exchange, Me
from cogs.framework import paging, prose, text
from cogs.framework.controls import option
from cogs.framework.page import MENU_OPTIONS, Item, Page
from cogs.survival.controls import Act, Ask, Leave, Say, ShowPicture, TurnMe
from cogs.survival.render import wording
from cogs.survival.render.frame import embeds, headline
from cogs.survival.render.player import meeting_line, result_blocks, state_lines
from cogs.survival.render.sheets import fill_in

EXCHANGES = {
    JournalKind.WHISPER: "The GM whispered",
    JournalKind.QUESTION: "You asked",
    JournalKind.ANSWER: "The GM answered",
    JournalKind.LUNACY: "Your Lunacy changed",
    JournalKind.RETURNED: "The GM returned your sheet",
    JournalKind.POSTED: "Posted stats",
    JournalKind.GIVEN_BACK: "The GM gave your action back",
    JournalKind.REVIVED: "The GM revived you",
    JournalKind.TALK: "💬 You said",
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
    company = f"💬 {meeting_line(view.meeting)}" if view.meeting else ""
    pages = embeds(game, title, [_standing(view), state_lines(view.state), company, *_character(view), *_story(view)])
    page = paging.within(page, len(pages))
    rows = [_buttons(view), _pictures(view), paging.pager(page, len(pages), partial(TurnMe, game.game_id))]
    return Page(headline(game, "your character."), [pages[page]], rows)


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
        return f"**{wording.clock(view.game.turn)}**\n🔒 Locked in:\n{prose.quote(view.action)}"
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
        turns.setdefault(said.turn, []).append(_exchange(said))
    return [
        "\n".join(filter(None, [f"__**{wording.clock(turn) if turn else 'Before the start'}**__", *turns[turn]]))
        for turn in sorted(turns, reverse=True)
    ]


def _exchange(said: Exchange) -> str:
    """Write who said it and to what, since an answer may come turns after its question."""
    who = f"💬 {text.escape(said.speaker)} said" if said.speaker else EXCHANGES[said.kind]
    if said.question:
        who = "You replied to" if said.kind is JournalKind.QUESTION else who
        return f"**{who}** {prose.excerpt(said.question, 80)}\n{prose.quote(said.text)}"
    if said.kind is JournalKind.ANSWER:  # 1.0 did not record which
        who += " one of your questions"
    return f"**{who}{', with a picture' if said.picture_id else ''}:**\n{prose.quote(said.text)}"


def _pictures(view: Me) -> list[Item]:
    options = [
        option(f"Turn {said.turn}", said.picture_id, prose.plain(said.text, 100))
        for said in reversed(view.exchanges)
        if said.picture_id
    ]
    return [ShowPicture(view.game.game_id).menu("See a picture again", options[:MENU_OPTIONS])] if options else []


def _buttons(view: Me) -> list[Item]:
    game = view.game
    buttons = [fill_in(game)] if view.phase is Phase.LOBBY else []
    if view.can_act:
        buttons.append(Act(game.game_id, game.turn).button("Act", ButtonStyle.primary))
    if view.meeting:
        buttons.append(Say(game.game_id).button("Say"))
    if view.phase is not Phase.ENDED:
        buttons.append(Ask(game.game_id).button("Ask the GM"))
    if view.phase is not Phase.ENDED and view.status is not Status.DEAD and not view.leaving:
        buttons.append(Leave(game.game_id, game.turn, confirmed=False).button("Leave game"))
    return buttons
