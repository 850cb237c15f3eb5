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


class ShowPremise(InGame, prefix="sv.premise"):
    """Shows the game's own opening and house rules privately."""


class Say(InGame, prefix="sv.say"):
    """A line of talk as a form. The form says which meeting it was opened for."""

    meeting: int = 0


class SayHeld(InGame, prefix="sv.say.dm"):
    """Says a DM in a meeting."""

    message: int
    meeting: int


class Ask(InGame, prefix="sv.question"):
    """A question for the GM as a form, or a reply to the whisper that has this journal entry."""

    whisper: int = 0


class ShowPicture(InGame, prefix="sv.picture"):
    """A menu of the pictures that the GM has whispered."""


class OpenWaitingList(InGame, prefix="sv.waiting"):
    """Shows the presser where they stand with the waiting list."""


class Wait(InGame, prefix="sv.wait"):
    """Joins the waiting list, or leaves it."""

    waiting: bool


class TakeOver(InGame, prefix="sv.seat"):
    """Answers the offer of a seat."""

    character: int
    accept: bool


class CheckDice(InGame, prefix="sv.check"):
    """Checks the record of the life that ended on this turn, or of one that did not end, for 0."""

    character: int
    died_turn: int


def caller_of(interaction: Interaction, control: InGame | None = None) -> Caller:
    """Say who is asking and from where, and for which game and turn if they used a control."""
    user = interaction.user
    caller = Caller(user.id, user.display_name, interaction.id, interaction.guild_id, interaction.channel_id)
    if isinstance(interaction.channel, discord.Thread):
        caller = replace(caller, parent_id=interaction.channel.parent_id)
    if control is None:
        return caller
    return replace(caller, game_id=control.game, turn=control.turn if isinstance(control, InTurn) else None)


def person(member: discord.Member | discord.User) -> Person:
    """Name someone as this server knows them."""
    return Person(member.id, member.display_name, member.bot)
