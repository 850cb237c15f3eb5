from cogs.survival.controls import InGame


class CheckDice(InGame, prefix="sv.check"):
    """Checks the record of the life that ended on this turn, or of one that did not end, for 0."""

    character: int
    died_turn: int


class RevealSurvivors(InGame, prefix="gm.reveal"):
    confirmed: bool = False
