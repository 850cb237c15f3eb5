from cogs.survival.controls import InGame


class HandOver(InGame, prefix="gm.handover"):
    """Hands the game to the person picked in the form."""


class AnswerHandover(InGame, prefix="gm.consent"):
    heir: int
    agree: bool
    confirmed: bool = False
