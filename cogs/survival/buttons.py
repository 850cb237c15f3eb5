"""The player's buttons that many topics put under their messages. One topic answers each."""

from discord import ButtonStyle

from bot.language import _
from bot.survival.views.public import Heading
from cogs.framework.page import Item
from cogs.survival.controls import InGame, InTurn


class Act(InTurn, prefix="sv.act"):
    """The action as a form."""


class Say(InGame, prefix="sv.say"):
    """Opens the form for a line of talk, and is that form. `meeting` is the meeting that it was opened for."""

    meeting: int = 0


class OpenMe(InGame, prefix="sv.me"):
    """Shows the presser their character, in a message of its own."""


class TurnMe(InGame, prefix="sv.me.page"):
    """Turns the pages of `/survival me`, in the part of the story that ends on turn `up_to`, or the latest for -1."""

    page: int
    up_to: int = -1


class Watch(InGame, prefix="sv.watch"):
    """Makes a dead player a ghost, or asks first. For a ghost, it opens the story."""

    confirmed: bool = False


class Leave(InTurn, prefix="sv.leave"):
    """Leaves the game, or asks first."""

    confirmed: bool


class OpenWaitingList(InGame, prefix="sv.waiting"):
    """Shows the presser where they stand with the waiting list."""


class OpenBallot(InGame, prefix="sv.ballot"):
    """Shows one of the dead where the next crate can land."""


class OpenMuting(InGame, prefix="sv.muting"):
    """Shows a player whom they can mute."""


class Again(InGame, prefix="sv.again"):
    """Opens a lobby like this game's."""


def again_buttons(game: Heading) -> list[Item]:
    return [] if game.has_gm else [Again(game.game_id).button(_("Again"), ButtonStyle.success)]


def mute_button(game_id: int) -> Item:
    return OpenMuting(game_id).button(_("Mute"))


def vote_button(game: Heading) -> Item:
    return OpenBallot(game.game_id).button(_("Vote on the crate"))


def watch_button(game: Heading) -> Item:
    return Watch(game.game_id).button(
        _("Watch as a ghost") if game.has_gm else _("Join the ghosts"), ButtonStyle.primary
    )


def act_button(game_id: int, turn: int, *, busy: bool) -> Item:
    return (
        Act(game_id, turn).button(_("Break off")) if busy else Act(game_id, turn).button(_("Act"), ButtonStyle.primary)
    )


def turn_buttons(game_id: int, turn: int | None, *, in_meeting: bool = False, busy: bool = False) -> list[Item]:
    act = [act_button(game_id, turn, busy=busy)] if turn else []
    say = [Say(game_id).button(_("Say"))] if in_meeting else []
    return [*act, *say, OpenMe(game_id).button(_("My character"))]
