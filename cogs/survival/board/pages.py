"""A game at a glance."""

from discord import ButtonStyle, Embed

from bot.survival.rules.progress import Ending, Phase
from bot.survival.views import public
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.page import Item, Page
from cogs.survival import wording
from cogs.survival.buttons import Act, OpenMe, OpenWaitingList
from cogs.survival.controls import InGame
from cogs.survival.desk.controls import OpenDesk
from cogs.survival.frame import embeds, grouped, headline, prose_embeds
from cogs.survival.lobby.controls import Join
from cogs.survival.wording import ENDINGS

HOW_TO_JOIN_WITH_NO_GM = (
    "Press **Join**, then **Build one for me**. There is no GM: I referee, and a turn takes a tap or two.",
    "-# The dead can talk among themselves, and at the end I post a chronicle of all that was done and said. "
    "A character that you post here cannot be used.",
)
UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


class ShowRules(Control, prefix="sv.rules"):
    has_gm: bool = True


class ShowPremise(InGame, prefix="sv.premise"):
    """Shows the game's own opening and house rules privately."""


class StartGame(InGame, prefix="sv.start"):
    """The host starts the game. `confirmed` starts it without those who have no character."""

    confirmed: bool = False


def board(view: public.GameBoard) -> Page:
    """Show a game at a glance, on one page even with 25 of Discord's longest names."""
    game, in_lobby = view.game, view.phase is Phase.LOBBY
    blocks = _lobby(view) if in_lobby else _under_way(view)
    waiting = f"Waiting for a seat: {view.waiting}" if view.waiting and not view.ending else ""
    judge = f"GM: {text.escape(view.gm_name)}" if game.has_gm else ""
    pages = embeds(None, f"🌲 {text.escape(game.name)}", [*blocks, waiting, judge])[:1]
    if in_lobby:
        pages = grouped([*pages, *premise(view.premise)])[0]
    buttons: list[Item] = []
    if in_lobby:
        buttons += [Join(game.game_id).button("Join", ButtonStyle.success), ShowRules(game.has_gm).button("Rules")]
    if view.phase is Phase.ACTING:
        buttons.append(Act(game.game_id, game.turn).button("Act", ButtonStyle.primary))
    if not in_lobby:
        buttons.append(OpenMe(game.game_id).button("My character"))
    more = [ShowPremise(game.game_id).button("Premise")] if view.premise else []
    if not in_lobby:
        more.append(ShowRules(game.has_gm).button("Rules"))
    if (view.phase.running and game.has_gm) or (in_lobby and len(view.players) >= view.max_players):
        more.append(OpenWaitingList(game.game_id).button("Waiting list"))
    if game.has_gm:
        buttons.append(OpenDesk(game.game_id).button("GM desk"))
    elif in_lobby:
        buttons.append(StartGame(game.game_id).button("Start"))
    return Page(headline(game, "a game of Survival."), pages, [buttons, more])


def premise(written: str) -> list[Embed]:
    """Show a game's own opening and house rules."""
    return prose_embeds("The premise", written)


def _length(seconds: int) -> str:
    """Write `3 minutes` or `1 day`, in the largest unit that is exact."""
    unit, size = next(pair for pair in UNITS.items() if seconds % pair[1] == 0)
    return text.count(seconds // size, unit)


def _lobby(view: public.GameBoard) -> list[str]:
    pace = f"Turns last {text.count(view.turn_hours, 'hour')}." if view.turn_hours else "Turns have no deadline."
    if view.turn_seconds:
        pace = f"A turn ends when all have chosen, or after {_length(view.turn_seconds)}."
    seats = [f"**Players: {len(view.players)} of {view.max_players}**", *(_name(player) for player in view.players)]
    return [
        f"{'The' if view.premise else 'You wake in a forest, and the'} last one alive wins. {pace}",
        f"The game ends after **{view.game.last_turn} turns**. If more than one is alive then, everyone loses.",
        str(wording.GHOSTS) if view.game.has_ghosts and view.game.has_gm else "",
        *(_how_to_join(view) if view.game.has_gm else HOW_TO_JOIN_WITH_NO_GM),
        "\n".join(seats),
    ]


def _how_to_join(view: public.GameBoard) -> list[str]:
    return [
        str(wording.CHRONICLE) if view.has_chronicle else "",
        "Press **Join**, then send your character in private. **A character that you post here cannot be used.**",
    ]


def _under_way(view: public.GameBoard) -> list[str]:
    if view.ending:
        state = f"**{ENDINGS[view.ending]}**"
    elif view.phase is Phase.ROLLED:
        state = "The dice are rolled, and the GM is writing."
    elif view.actions_in == view.actions_due and view.game.has_gm:
        state = f"Actions in: **{view.actions_in} of {view.actions_due}**. Waiting for the GM."
    else:
        state = f"Actions in: **{view.actions_in} of {view.actions_due}**. {wording.due(view.deadline)}"
    alive = [_name(player) for player in view.players if player.died_turn is None]
    dead = [f"{_name(player)} (turn {player.died_turn})" for player in view.players if player.died_turn]
    return [
        f"**{wording.present(view.game)}**" if view.game.turn else "",
        state + (f"\n⏸️ Paused by {'the GM' if view.game.has_gm else 'an admin'}." if view.paused else ""),
        "\n".join(["🏆 **Winner**" if view.ending is Ending.WINNER else f"**Alive: {len(alive)}**", *alive]),
        "\n".join([f"**Dead: {len(dead)}**", *dead]) if dead else "",
    ]


def _name(player: public.Player) -> str:
    return f"• {text.excerpt(player.name, 80)}"
