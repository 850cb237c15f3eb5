"""What a player is sent in a game with no GM: the story of a turn, and under it their next moves."""

from datetime import datetime

from discord import Embed
from discord.utils import format_dt

from bot.language import _, plural
from bot.survival.rules.referee.forest import PLACES
from bot.survival.rules.referee.moves import TURNS_ON_INSTINCT
from bot.survival.views.player import FirstTurn, Result, TurnResult
from bot.survival.views.public import Heading
from bot.survival.views.referee import Outlook, TurnStory
from cogs.framework import prose, text
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.buttons import OpenMe, watch_button
from cogs.survival.frame import BLOOD, FOREST, GOLD, as_pages, embeds, headline
from cogs.survival.referee import actions, lines, outlook, telling

STORY = 1900
"""Leaves room in the same message for 24 others in sight."""


def first_turn(notice: FirstTurn, view: Outlook) -> list[Page]:
    game, place = notice.game, PLACES[view.situation.body.place]
    waking = _(
        "You are {name}. You wake at the {place}, with no memory of the way here.",
        name=text.bold(notice.character_name),
        place=place,
    )
    blocks = [
        f"{waking} {telling.in_turn(lines.SCENERY[place], game.game_id)}",
        _("Only one will leave this forest. The fourth wound kills. The coloured buttons suit you best."),
        _("-# Your dice are committed to: {commitment}", commitment=notice.commitment),
    ]
    shown = [*embeds(game, _("🌲 You wake"), blocks), outlook.embed(view, prompt(game, 1, notice.deadline))]
    return [Page(headline(game, _("the game has started.")), shown, outlook.rows(game.game_id, view))]


def result(notice: Result, story: TurnStory) -> list[Page]:
    game, line = notice.game, headline(notice.game, _("your result for turn {turn}.", turn=story.turn))
    lunacy = notice.new_lunacy
    killed = _("🌙 You have killed. Your Lunacy is now **{lunacy}**.", lunacy=lunacy) if lunacy else ""
    if notice.outlook and notice.next_turn:
        now = outlook.embed(notice.outlook, prompt(game, notice.next_turn, notice.deadline))
        shown = [story_embed(game, notice.result, story, killed), now]
        return [Page(line, shown, outlook.rows(game.game_id, notice.outlook))]
    if notice.died:
        fate = _("💀 **You have died.** Your sheet and rolls are posted in the game's channel.")
    else:
        fate = _("🏆 **You are the last one standing.**") if notice.won else _("**Time has run out. Everyone loses.**")
    end = wording.how_it_ended(game, notice.end) if notice.died and notice.end else ""
    told = story_embed(game, notice.result, story, killed, fate, end)
    told.colour = BLOOD if notice.died else GOLD if notice.won else FOREST
    return as_pages(
        [told],
        [
            [
                *([watch_button(game)] if notice.died and not notice.end else []),
                OpenMe(game.game_id).button(_("My character")),
            ]
        ],
        line=line,
    )


def story_embed(game: Heading, turn: TurnResult, story: TurnStory, *after: str) -> Embed:
    action = prose.excerpt(actions.worded(game, turn.action or ""), 200)
    blocks = [text.start(telling.in_markdown(story), STORY), *after, roll_line(turn, action)]
    return embeds(game, _("Turn {turn} of {last}", turn=turn.turn, last=game.last_turn), blocks)[0]


def roll_line(turn: TurnResult, action: str = "") -> str:
    """Write the die and the move's outcome. The story tells of any trap on the way."""
    if turn.die is None:
        return _("-# You made no move.")
    outcome = turn.outcomes[0].outcome
    late = plural(
        "You were late, and acted on instinct, which lasts {count} turn in a row",
        "You were late, and acted on instinct, which lasts {count} turns in a row",
        TURNS_ON_INSTINCT,
    )
    parts = [
        action if turn.action else late,
        _("🎲 You rolled **{die}**", die=turn.die),
        f"{wording.MARKS[outcome]} {wording.OUTCOMES[outcome]}",
    ]
    return f"-# {' · '.join(filter(None, parts))}"


def prompt(game: Heading, turn: int, deadline: datetime | None) -> list[str]:
    due = _("Time is up {time}.", time=format_dt(deadline, "R")) if deadline else _("The game is paused.")
    now = _("**Turn {turn} of {last}.**", turn=turn, last=game.last_turn)
    return [f"{now} {due}", wording.warning_of_the_end(turn, game.last_turn)]
