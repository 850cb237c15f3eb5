"""What the desk shows of long actions, and its buttons for the pace of a turn."""

from discord import ButtonStyle

from bot.survival.rules.progress import Phase
from bot.survival.views.gm import CharacterView, Desk, Turn
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.page import Item
from cogs.survival.controls import InTurn, OnCharacter
from cogs.survival.desk.layout import character_menu
from cogs.survival.wording import until

EVERYONE_IS_BUSY = "💤 **Everyone is busy.** Let time pass, or play this turn if something happens to them."


class Shorten(OnCharacter, prefix="gm.shorten"):
    """How long an action lasts, as a form that says which version of the action it shows."""

    version: int = 0


class Wake(OnCharacter, prefix="gm.wake"):
    """Ends a long action."""


class OfferSkip(InTurn, prefix="gm.skip"):
    """Asks whether to let time pass up to the next stop or, if there is none, for how long."""


class TypeSkip(InTurn, prefix="gm.skip_for"):
    """The number of turns and the scene, as a form."""

    turns: int = 0


class ConfirmSkip(InTurn, prefix="gm.skipped"):
    """Lets time pass, if the game and the scene are still the versions that the GM was shown."""

    turns: int
    revision: int
    scene: int


class Nudge(InTurn, prefix="gm.nudge"):
    """Reminds those who are awaited."""


def busy_list(desk: Desk) -> str:
    listed = [
        f"💤 {text.bold(each.name)}, {until(desk.game, each.free_on)} · {prose.excerpt(each.action, 50)}"
        for each in desk.busy
    ]
    return "\n".join(["**Busy:**", *listed]) if listed else ""


def busy_menu(desk: Desk) -> list[Item]:
    busy = [character for character in desk.living if desk.busy_with(character)]
    return character_menu(desk, Screen.CHARACTER, "Wake or roll for someone busy", busy)


def busy_line(desk: Desk, character: CharacterView) -> str:
    """Write until when a character is busy and, unless it is this turn's action, with what."""
    if (busy := desk.busy_with(character)) is None:
        return ""
    doing = f" · {prose.excerpt(busy.action, 120)}" if character.now.action is None else ""
    return f"💤 Busy {until(desk.game, busy.free_on)}{doing}"


def length(turn: Turn) -> str:
    """Write how long an action is to last, if its player made it a long one."""
    shortened = f", shortened from {turn.asked_turns}" if turn.turns < turn.asked_turns else ""
    return f"⏳ Lasts **{text.count(turn.turns, 'turn')}**{shortened}." if turn.asked_turns > 1 else ""


def character_buttons(desk: Desk, character: CharacterView) -> list[Item]:
    """Offer Shorten for a long action that is not rolled yet, and Wake for one that is."""
    on = desk.game.game_id, desk.game.turn, character.id
    if desk.busy_with(character):
        return [Wake(*on).button("Wake")]
    can_shorten = desk.phase is Phase.ACTING and character.now.asked_turns > 1
    return [Shorten(*on).button("Shorten")] if can_shorten else []


def let_time_pass(desk: Desk) -> list[Item]:
    if desk.phase is not Phase.ACTING or desk.game.turn == desk.game.last_turn:
        return []
    style = ButtonStyle.primary if desk.everyone_is_busy else ButtonStyle.secondary
    return [OfferSkip(desk.game.game_id, desk.game.turn).button("Let time pass", style)]


def nudge(desk: Desk) -> list[Item]:
    return [Nudge(desk.game.game_id, desk.game.turn).button("Nudge")] if desk.late else []
