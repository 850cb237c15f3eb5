"""A game at a glance."""

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.language import Text, _, plural
from bot.survival.rules.progress import Ending, Phase, Starts
from bot.survival.views import public
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.page import Item, Page
from cogs.survival import wording
from cogs.survival.buttons import Act, OpenMe, OpenWaitingList
from cogs.survival.controls import InGame
from cogs.survival.desk.controls import OpenDesk
from cogs.survival.frame import embeds, grouped, headline, prose_embeds
from cogs.survival.lobby.controls import Join, StartGame
from cogs.survival.referee import lines
from cogs.survival.wording import ENDINGS

HOW_TO_JOIN_WITH_NO_GM = (
    Text("Press **Join**, then **Build one for me**. There is no GM: I referee, and a turn takes a tap or two."),
    Text(
        "-# The dead can talk among themselves, and at the end I post a chronicle of all that was done and said. "
        "A character that you post here cannot be used."
    ),
)
MINUTE, HOUR, DAY = 60, 3600, 86400


class ShowRules(Control, prefix="sv.rules"):
    has_gm: bool = True
    game: int = 0
    """The game whose theme the rules are told in, if any."""


class ShowPremise(InGame, prefix="sv.premise"):
    """Shows the game's own opening and house rules privately."""


def board(view: public.GameBoard) -> Page:
    """Show a game at a glance, on one page even with 25 of Discord's longest names."""
    game, in_lobby = view.game, view.phase is Phase.LOBBY
    blocks = _lobby(view) if in_lobby else _under_way(view)
    waiting = _("Waiting for a seat: {number}", number=view.waiting) if view.waiting and not view.ending else ""
    judge = _("GM: {name}", name=text.escape(view.gm_name)) if game.has_gm else ""
    pages = embeds(None, lines.marked(text.escape(game.name)), [*blocks, waiting, judge])[:1]
    if in_lobby:
        pages = grouped([*pages, *premise(view.premise)])[0]
    buttons: list[Item] = []
    if in_lobby:
        buttons += [
            Join(game.game_id).button(_("Join"), ButtonStyle.success),
            ShowRules(game.has_gm, game.game_id).button(_("Rules")),
        ]
    if view.phase is Phase.ACTING:
        buttons.append(Act(game.game_id, game.turn).button(_("Act"), ButtonStyle.primary))
    if not in_lobby:
        buttons.append(OpenMe(game.game_id).button(_("My character")))
    more = [ShowPremise(game.game_id).button(_("Premise"))] if view.premise else []
    if not in_lobby:
        more.append(ShowRules(game.has_gm, game.game_id).button(_("Rules")))
    if (view.phase.running and game.has_gm) or (in_lobby and _seats_taken(view) >= view.max_players):
        more.append(OpenWaitingList(game.game_id).button(_("Waiting list")))
    if game.has_gm:
        buttons.append(OpenDesk(game.game_id).button(_("GM desk")))
    elif in_lobby:
        buttons.append(StartGame(game.game_id).button(_("Start")))
    # For translators: This follows the game's name and a colon.
    return Page(headline(game, _("a game of Survival.")), pages, [buttons, more])


def premise(written: str) -> list[Embed]:
    """Show a game's own opening and house rules."""
    return prose_embeds(_("The premise"), written)


def _pace(view: public.GameBoard) -> str:
    """Say how long a turn lasts, in the largest unit that is exact."""
    if not (seconds := view.turn_seconds):
        hours = view.turn_hours
        return (
            plural("Turns last {count} hour.", "Turns last {count} hours.", hours)
            if hours
            else _("Turns have no deadline.")
        )
    if seconds % DAY == 0:
        return plural(
            "A turn ends when all have chosen, or after {count} day.",
            "A turn ends when all have chosen, or after {count} days.",
            seconds // DAY,
        )
    if seconds % HOUR == 0:
        return plural(
            "A turn ends when all have chosen, or after {count} hour.",
            "A turn ends when all have chosen, or after {count} hours.",
            seconds // HOUR,
        )
    if seconds % MINUTE == 0:
        return plural(
            "A turn ends when all have chosen, or after {count} minute.",
            "A turn ends when all have chosen, or after {count} minutes.",
            seconds // MINUTE,
        )
    return plural(
        "A turn ends when all have chosen, or after {count} second.",
        "A turn ends when all have chosen, or after {count} seconds.",
        seconds,
    )


def _lobby(view: public.GameBoard) -> list[str]:
    aim = _("The last one alive wins.") if view.premise else _("You wake in a forest, and the last one alive wins.")
    if not view.game.has_gm:
        aim = " ".join([lines.premise(), _("The last one alive wins.")])
    seats = [
        _("**Players: {number} of {seats}**", number=_seats_taken(view), seats=view.max_players),
        *(_name(player, mark_host=True) for player in view.players),
        *_computer_players(view),
    ]
    return [
        f"{aim} {_pace(view)}",
        plural(
            "The game ends after **{count} turn**. If more than one is alive then, everyone loses.",
            "The game ends after **{count} turns**. If more than one is alive then, everyone loses.",
            view.game.last_turn,
        ),
        str(wording.GHOSTS) if view.game.has_ghosts and view.game.has_gm else "",
        *(_how_to_join(view) if view.game.has_gm else map(str, HOW_TO_JOIN_WITH_NO_GM)),
        _when_it_starts(view),
        "\n".join(seats),
    ]


def _seats_taken(view: public.GameBoard) -> int:
    return len(view.players) + view.computer_players


def _computer_players(view: public.GameBoard) -> list[str]:
    if view.computer_players:
        return [plural("🤖 {count} computer player", "🤖 {count} computer players", view.computer_players)]
    filling = _("🤖 Computer players join at the start, to make {number} players.", number=view.fill_up_to)
    return [filling] if len(view.players) < view.fill_up_to else []


def _when_it_starts(view: public.GameBoard) -> str:
    if view.starts_at:
        return wording.starts(view.starts_at)
    if view.starts is Starts.BY_HAND:
        return ""
    # For translators: There are always two seats or more.
    starts = _(
        "It starts when its host presses **Start**, or when all {seats} seats are taken.", seats=view.max_players
    )
    closes = _("Otherwise it closes {time}.", time=format_dt(view.closes_at, "R")) if view.closes_at else ""
    return f"{starts} {closes}".strip()


def _how_to_join(view: public.GameBoard) -> list[str]:
    return [
        str(wording.CHRONICLE) if view.has_chronicle else "",
        _("Press **Join**, then send your character in private. **A character that you post here cannot be used.**"),
    ]


def _under_way(view: public.GameBoard) -> list[str]:
    if view.ending:
        state = f"**{ENDINGS[view.ending]}**"
    elif view.phase is Phase.ROLLED:
        state = _("The dice are rolled, and the GM is writing.")
    elif not view.counts_actions:
        state = wording.due(view.deadline)
    else:
        state = (
            _("Actions in: **{number} of {due}**.", number=view.actions_in, due=view.actions_due)
            if view.game.has_gm
            else _("Moves in: **{number} of {due}**.", number=view.actions_in, due=view.actions_due)
        )
        waits_for_gm = view.actions_in == view.actions_due and view.game.has_gm
        state += " " + (_("Waiting for the GM.") if waits_for_gm else wording.due(view.deadline))
    if view.paused:
        state += "\n" + (_("⏸️ Paused by the GM.") if view.game.has_gm else _("⏸️ Paused by an admin."))
    alive = [_name(player) for player in view.players if player.died_turn is None]
    # For translators: A dead player, and the turn on which they died.
    dead = [_("{name} (turn {turn})", name=_name(each), turn=each.died_turn) for each in view.players if each.died_turn]
    heading = _("🏆 **Winner**") if view.ending is Ending.WINNER else _("**Alive: {number}**", number=len(alive))
    if not view.game.turn:
        heading = _("It never started.")
    return [
        f"**{wording.present(view.game)}**" if view.game.turn else "",
        state,
        "\n".join([heading, *alive]),
        "\n".join([_("**Dead: {number}**", number=len(dead)), *dead]) if dead else "",
    ]


def _name(player: public.BoardLine, *, mark_host: bool = False) -> str:
    name = text.excerpt(player.name, 80)
    if player.is_computer:
        name = _("{name} · *computer*", name=name)
    elif player.is_host and mark_host:
        name = _("{name} · *host*", name=name)
    return f"• {name}"
