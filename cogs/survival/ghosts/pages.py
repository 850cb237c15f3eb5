"""The story as a ghost reads it: one turn at a time, on a single message."""

from functools import partial

from discord import ButtonStyle

from bot.survival.views.chronicle import CastMember, Death, Deed, Line, Passage, Revival, Scene, TimePassing
from bot.survival.views.ghosts import GhostPage
from bot.survival.views.referee import Tale
from cogs.framework import paging, prose, text
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.buttons import Say
from cogs.survival.controls import InGame
from cogs.survival.frame import DUSK, embeds, headline
from cogs.survival.referee import telling

ONLY_TALK = "-# **Say** reaches the other ghosts. Follow the game in its channel. The chronicle tells all at the end."


class ReadTurn(InGame, prefix="sv.ghost"):
    story_turn: int
    page: int = 0


def story(view: GhostPage, page: int) -> Page:
    game_id = view.game.game_id
    cast = "👻 The cast" if view.has_story else "👻 The dead"
    title = f"👻 {wording.clock(view.turn)}" if view.turn else cast
    blocks = [*map(_cast_member, view.cast), *map(_passage, view.passages)] or ["Nothing happened."]
    if view.can_talk and not view.has_story:
        blocks.append(ONLY_TALK)
    pages = embeds(view.game, title, blocks, DUSK)
    page = paging.within(page, len(pages))
    earlier, later = (None if turn is None else partial(ReadTurn, game_id, turn) for turn in (view.earlier, view.later))
    turning = paging.pager(page, len(pages), partial(ReadTurn, game_id, view.turn), before=earlier, after=later)
    others = [Say(game_id).button("Say", ButtonStyle.primary)] if view.can_talk else []
    others += [ReadTurn(game_id, 0).button("From the start")] if view.turn else []
    line = headline(view.game, "the story, for ghosts only." if view.has_story else "you are among the ghosts.")
    return Page(line, [pages[page]], [turning, others])


def _cast_member(member: CastMember) -> str:
    played_by = f"{text.bold(member.name)}, played by {text.escape(', then '.join(member.players))}"
    return "\n".join([played_by, *wording.sheet_texts(member.sheet)])


def _passage(told: Passage) -> str:
    match told:
        case Deed():
            name, lasting = text.escape(told.name), f", for {told.turns} turns" if told.turns > 1 else ""
            lines = [
                f"**{name} does{lasting}:**\n{prose.quote(told.action)}" if told.action else "",
                f"**What happens to {name}:**\n{prose.quote(told.narration)}" if told.narration else "",
                wording.state(told.state) if told.state else "",
            ]
            return "\n".join(filter(None, lines))
        case Line(name, known_as, said, among_ghosts):
            speaker = text.escape(name) + (f", as {text.escape(known_as)}," if known_as else "")
            return f"{'👻' if among_ghosts else '💬'} **{speaker} says:**\n{prose.quote(said)}"
        case Scene(scene):
            return f"**The scene:**\n{prose.quote(scene)}"
        case Death(name, killer, epitaph):
            how = f"is killed by {text.bold(killer)}" if killer else "dies"
            return f"💀 {text.bold(name)} {how}.\n{prose.quote(epitaph)}".strip()
        case Revival(name):
            return f"🌱 {text.bold(name)} lives again."
        case TimePassing(until_turn):
            return f"⏩ Time passes, until turn {until_turn}."
        case Tale():
            return telling.tell(told)
