from bot.survival.rules.referee.ready import ReadyKind
from cogs.survival.controls import InGame, InTurn, OnCharacter


class Join(InGame, prefix="sv.join"):
    """Takes a seat."""


class FillSheet(InGame, prefix="sv.sheet"):
    """The sheet as a form."""


class UseSheet(InGame, prefix="sv.use"):
    message: int


class OnSheet(OnCharacter):
    version: int


class Approve(OnSheet, prefix="gm.approve"):
    """Accepts a sheet."""


class SendBack(OnSheet, prefix="gm.return"):
    """Returns a sheet with a reason."""


class Void(OnSheet, prefix="gm.void"):
    confirmed: bool = False


class Start(InTurn, prefix="gm.start"):
    """Starts the game, if the lobby is still at the `revision` that the GM was shown."""

    confirmed: bool = False
    revision: int = 0


class BuildOne(InGame, prefix="sv.build"):
    """The form for a ready character."""


class PickGiftKind(InGame, prefix="sv.gift"):
    """The menu that corrects the guess at a gift's kind."""


class BuildSameKind(InGame, prefix="sv.same"):
    """Builds a ready character of the kind that the player had in their last game, whose sheet has been posted."""

    kind: ReadyKind


class StartGame(InGame, prefix="sv.start"):
    """The host starts a game with no GM. `confirmed` starts it without those who have no character."""

    confirmed: bool = False
