from cogs.survival.controls import InTurn, OnCharacter


class MakeLong(InTurn, prefix="sv.long"):
    """Makes this version of the player's action last so many turns."""

    turns: int
    version: int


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
