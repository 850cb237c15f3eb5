"""What a player is sent in a game with no GM: the story of a turn, and under it their next moves."""

from datetime import datetime

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.language import _, plural
from bot.survival.views.player import FirstTurn, Reminder, Result, TurnResult
from bot.survival.views.public import Heading
from bot.survival.views.referee import Outlook, TurnStory, wording_seed
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.buttons import Act, OpenMe, mute_button, vote_button, watch_button
from cogs.survival.frame import BLOOD, FOREST, GOLD, as_pages, embeds, headline
from cogs.survival.referee import dice, lines, move_buttons, outlook, telling
from cogs.survival.standings.pages import rating_change


def first_turn(notice: FirstTurn, view: Outlook) -> list[Page]:
    game, who, place = notice.game, view.situation.who, view.situation.body.place
    seed = wording_seed(game.game_id, view.situation.landmarks)
    waking = f"{lines.pick('woke', seed, who)} {lines.pick(place, seed, -1)}".strip()
    blocks = [
        lines.fill(waking, a=telling.bold(notice.character_name), place=[lines.place(place)]),
        _("Only one will leave alive. The fourth wound kills. The coloured buttons suit you best."),
    ]
    shown = [
        *embeds(game, lines.marked(_("You wake")), blocks),
        outlook.embed(view, prompt(game, view, notice.deadline)),
    ]
    return [Page(headline(game, _("the game has started.")), shown, move_buttons.rows(game.game_id, view))]


def result(notice: Result, story: TurnStory) -> list[Page]:
    game, line = notice.game, headline(notice.game, _("your result for turn {turn}.", turn=story.turn))
    lunacy = notice.new_lunacy
    killed = _("🌙 You have killed. Your Lunacy is now **{lunacy}**.", lunacy=lunacy) if lunacy else ""
    if notice.outlook and notice.next_turn:
        now = outlook.embed(notice.outlook, prompt(game, notice.outlook, notice.deadline))
        shown = [story_embed(notice.result, story, killed, _now_away() if notice.now_away else ""), now]
        mute = [mute_button(game.game_id)] if story.actions.keys() - {story.viewer} else []
        return [Page(line, shown, [*move_buttons.rows(game.game_id, notice.outlook), mute])]
    if notice.died:
        fate = _("💀 **You have died.** Your sheet and rolls are posted in the game's channel.")
    else:
        fate = _("🏆 **You are the last one standing.**") if notice.won else _("**Time has run out. Everyone loses.**")
    end = wording.how_it_ended(game, notice.end) if notice.died and notice.end else ""
    what_next = wording.where_it_ended(game) if notice.end else _afterlife(notice)
    told = story_embed(notice.result, story, killed, fate, end, rating_change(notice.rating), what_next)
    told.colour = BLOOD if notice.died else GOLD if notice.won else FOREST
    watch = [watch_button(game)] if notice.died and not notice.end else []
    vote = [vote_button(game)] if notice.can_vote else []
    return as_pages([told], [[*watch, *vote, OpenMe(game.game_id).button(_("My character"))]], line=line)


def reminder(notice: Reminder) -> Page:
    game = notice.game
    line = headline(game, _("your move for turn {turn} is due soon.", turn=game.turn))
    act = Act(game.game_id, game.turn).button(_("Act"), ButtonStyle.primary)
    return Page(f"⏳ {line} {wording.due(notice.deadline)}", rows=[[act]])


def story_embed(turn: TurnResult, story: TurnStory, *after: str) -> Embed:
    """Show a turn's story and its die. It has no heading, so that the moves fit on a phone's screen under it."""
    blocks = [telling.in_markdown(story), dice.after(turn, story), *after]
    return embeds(None, "", blocks, gap="\n")[0]


def _now_away() -> str:
    return _(
        "💤 **You have missed two turns, so you are away.** Nobody waits for you, and your character does nothing. "
        "Any move brings you back."
    )


def _afterlife(notice: Result) -> str:
    channel = f"<#{notice.game.channel_id}>"
    follow = _("Follow the game in {channel}.", channel=channel) if notice.game.channel_id else ""
    return " ".join(filter(None, [follow, _("The dead vote on where each crate lands.") if notice.can_vote else ""]))


def prompt(game: Heading, view: Outlook, deadline: datetime | None) -> list[str]:
    turn, alive = view.situation.turn, view.situation.alive
    due = _("Time is up {time}.", time=format_dt(deadline, "R")) if deadline else _("The game is paused.")
    now = _("**Turn {turn} of {last}.**", turn=turn, last=game.last_turn)
    left = plural("{count} is alive.", "{count} are alive.", alive) if alive else ""
    return [f"{now} {left}\n-# {due}", wording.warning_of_the_end(turn, game.last_turn)]
