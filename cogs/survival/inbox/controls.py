"""The buttons under a DM that waits for its writer to say what it is for."""

from cogs.survival.controls import InGame, InTurn


class LockIn(InTurn, prefix="sv.lock"):
    message: int


class AskGm(InGame, prefix="sv.ask"):
    message: int
    under_sheet: bool = False


class SayHeld(InGame, prefix="sv.say.dm"):
    message: int
    meeting: int
