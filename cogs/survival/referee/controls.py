from bot.survival.rules.referee.moves import Move
from cogs.survival.controls import InGame, InTurn

NOBODY = -1


class BuildOne(InGame, prefix="sv.build"):
    """The form for a ready character."""


class PickGiftKind(InGame, prefix="sv.gift"):
    """The menu that corrects the guess at a gift's kind."""


class StartGame(InGame, prefix="sv.start"):
    """The host starts the game. `confirmed` starts it without those who have no character."""

    confirmed: bool = False


class Again(InGame, prefix="sv.again"):
    """Opens a lobby like this game's."""


class MakeMove(InTurn, prefix="sv.move"):
    """Chooses a move. `target` is a number in the forest, which tells nothing of who plays that character."""

    move: Move
    target: int = NOBODY


class PickTarget(InTurn, prefix="sv.aim"):
    move: Move


class ShowMoves(InTurn, prefix="sv.moves"):
    """Goes back from the targets to the moves."""


class GoTo(InTurn, prefix="sv.go"):
    """The menu of places."""
