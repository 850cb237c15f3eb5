"""The controls for leaving, waiting for a seat, and taking one over."""

from cogs.survival.controls import InGame, InTurn, OnCharacter


class Leave(InTurn, prefix="sv.leave"):
    """Leaves the game, or asks first."""

    confirmed: bool


class OpenWaitingList(InGame, prefix="sv.waiting"):
    """Shows the presser where they stand with the waiting list."""


class Wait(InGame, prefix="sv.wait"):
    waiting: bool


class TakeOver(InGame, prefix="sv.seat"):
    character: int
    accept: bool


class Substitute(OnCharacter, prefix="gm.substitute"):
    """Offers the seat to the person picked in the form."""


class WithdrawOffer(OnCharacter, prefix="gm.withdraw"):
    """Takes the offer of a seat back."""


class Remove(OnCharacter, prefix="gm.remove"):
    confirmed: bool = False
