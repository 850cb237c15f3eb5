"""The desk's buttons, menus and forms."""

from bot.survival.views.position import Screen
from cogs.survival.controls import InGame, InTurn


class OnCharacter(InTurn):
    """A control that is about one character in one turn, so no two characters' forms share an id."""

    character: int


class OnSheet(OnCharacter):
    """A control that is about one version of a sheet."""

    version: int


# Moving about


class OpenDesk(InGame, prefix="gm.desk"):
    """Opens the desk where it was left."""


class OpenHome(InGame, prefix="gm.home"):
    """Shows the home screen."""


class Go(InGame, prefix="gm.go"):
    """Moves to a screen."""

    screen: Screen
    character: int = 0
    page: int = 0


class GoTo(InGame, prefix="gm.to"):
    """A menu that opens a screen for the character picked."""

    screen: Screen


class GoOn(InGame, prefix="gm.on"):
    """Moves to the next thing to do."""

    after: int = 0


# The lobby


class Approve(OnSheet, prefix="gm.approve"):
    """Accepts a sheet."""


class SendBack(OnSheet, prefix="gm.return"):
    """Returns a sheet with a reason."""


class Void(OnSheet, prefix="gm.void"):
    """Voids a posted sheet."""

    confirmed: bool = False


class Start(InTurn, prefix="gm.start"):
    """Starts the game, with the lobby as it was when the GM was asked."""

    confirmed: bool = False
    revision: int = 0


# Ruling


class PickStats(OnCharacter, prefix="gm.stats"):
    """The menu of stats."""


class PickDifficulty(OnCharacter, prefix="gm.difficulty"):
    """The menu of difficulties."""


class TypePart(OnCharacter, prefix="gm.part"):
    """One part of a ruling as a form. `move_on` is whether the next card follows."""

    part: int
    move_on: bool = False


class Repeat(OnCharacter, prefix="gm.same"):
    """Rules as on the last turn."""


class Clear(OnCharacter, prefix="gm.clear"):
    """Takes a ruling back."""


class Roll(InTurn, prefix="gm.roll"):
    """Rolls the dice."""

    skip_late: bool


class Extend(InTurn, prefix="gm.extend"):
    """Extends the deadline, unless it has moved since this was drawn."""

    moves: int


# After the roll


class Narrate(OnCharacter, prefix="gm.narrate"):
    """A character's narration."""


class Kill(OnCharacter, prefix="gm.kill"):
    """A death, with its killer and epitaph."""


class Spare(OnCharacter, prefix="gm.spare"):
    """Takes a death back."""


class Scene(InTurn, prefix="gm.scene"):
    """The public scene."""


class Publish(InTurn, prefix="gm.publish"):
    """Publishes the turn as it was previewed."""

    revision: int


# At any time


class Whisper(OnCharacter, prefix="gm.whisper"):
    """A whisper, to this character or, for 0, to those picked in the form. Each form has an id of its own."""

    opened_by: int = 0


class Announce(InTurn, prefix="gm.announce"):
    """An announcement."""


class Note(OnCharacter, prefix="gm.note"):
    """The GM's notes. The form says which version it shows."""

    version: int = 0


class Lunacy(OnCharacter, prefix="gm.lunacy"):
    """A change of Lunacy."""


class Remove(OnCharacter, prefix="gm.remove"):
    """Takes a player out."""

    confirmed: bool = False


class Answer(InGame, prefix="gm.answer"):
    """The answer to a question."""

    question: int


class Dismiss(InGame, prefix="gm.dismiss"):
    """Dismisses a question without an answer."""

    question: int


class Pause(InGame, prefix="gm.pause"):
    """Stops or restarts the clock."""

    paused: bool


class HandOver(InGame, prefix="gm.handover"):
    """Hands the game to the person picked in the form."""


class AnswerHandover(InGame, prefix="gm.consent"):
    """Answers an admin's request for a transfer."""

    heir: int
    agree: bool
    confirmed: bool = False


class RevealSurvivors(InGame, prefix="gm.reveal"):
    """Reveals the survivors after everyone has lost."""

    confirmed: bool = False


class Export(InGame, prefix="gm.export"):
    """Sends the transcript."""
