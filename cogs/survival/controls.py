"""The buttons and forms that players and the public use, and the caller that an interaction stands for."""

from dataclasses import replace

import discord

from bot.app.client import Interaction
from bot.survival.views.caller import Caller, Person
from cogs.framework.controls import Control


class InGame(Control):
    """A control that belongs to one game."""

    game: int


class InTurn(InGame):
    """A control that is good for one turn only. The lobby is turn 0."""

    turn: int


class Join(InGame, prefix="sv.join"):
    """Takes a seat."""


class FillSheet(InGame, prefix="sv.sheet"):
    """The sheet as a form."""


class UseSheet(InGame, prefix="sv.use"):
    """Enters a waiting sheet in this game."""

    message: int


class Act(InTurn, prefix="sv.act"):
    """The action as a form."""


class LockIn(InTurn, prefix="sv.lock"):
    """Makes a DM the turn's action."""

    message: int


class AskGm(InGame, prefix="sv.ask"):
    """Passes a DM to the GM."""

    message: int
    under_sheet: bool = False


class OpenMe(InGame, prefix="sv.me"):
    """Shows the presser their character, in a message of its own."""


class TurnMe(InGame, prefix="sv.me.page"):
    """Turns the pages of that message."""

    page: int


class Leave(InTurn, prefix="sv.leave"):
    """Leaves the game, or asks first."""

    confirmed: bool


class ShowRules(Control, prefix="sv.rules"):
    """Shows the rules privately."""


def caller_of(interaction: Interaction, control: InGame | None = None) -> Caller:
    """Say who is asking and from where, and for which game and turn if they used a control."""
    user = interaction.user
    caller = Caller(user.id, user.display_name, interaction.id, interaction.guild_id, interaction.channel_id)
    if control is None:
        return caller
    return replace(caller, game_id=control.game, turn=control.turn if isinstance(control, InTurn) else None)


def person(member: discord.Member | discord.User) -> Person:
    """Name someone as this server knows them."""
    return Person(member.id, member.display_name, member.bot)
