from cogs.survival.controls import OnCharacter
from cogs.survival.turns.controls import OnAction


class NoRoll(OnAction, prefix="gm.noroll"):
    """Rules that an action gets no die."""


class RollFor(OnCharacter, prefix="gm.rollfor"):
    """The GM's roll for a character who sent nothing, as a form."""


class GiveBack(OnCharacter, prefix="gm.giveback"):
    """Gives an action back. The form says which version of it the GM saw."""

    version: int = 0


class Amend(OnCharacter, prefix="gm.amend"):
    """A part of the ruling of the turn `rolled`, as a form that says which version of the ruling it shows."""

    rolled: int
    part: int
    version: int = 0


class AmendNarration(OnCharacter, prefix="gm.amend.text"):
    """The last published narration, as a form that says which version it shows."""

    version: int = 0


class Revive(OnCharacter, prefix="gm.revive"):
    """Revives a character, with a reason."""
