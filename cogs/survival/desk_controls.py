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
    place: int = 0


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
    """One part of a ruling as a form. `move_on` is whether the next card follows, and `version` what the form shows."""

    part: int
    move_on: bool = False
    version: int = 0


class Repeat(OnCharacter, prefix="gm.same"):
    """Rules as on the last turn."""


class Clear(OnCharacter, prefix="gm.clear"):
    """Takes a ruling back."""


class NoRoll(OnCharacter, prefix="gm.noroll"):
    """Rules that an action gets no die."""


class RollFor(OnCharacter, prefix="gm.rollfor"):
    """The GM's roll for a character who sent nothing, as a form."""


class RemovePart(OnCharacter, prefix="gm.drop"):
    """Takes one part out of this version of a ruling."""

    part: int
    version: int


class CountCondition(OnCharacter, prefix="gm.condition"):
    """The menu that leaves a condition out of a ruling, or counts it again."""


class Roll(InTurn, prefix="gm.roll"):
    """Rolls the dice, without this version of the list of late players."""

    skip_late: bool
    skipping: int = 0


class Extend(InTurn, prefix="gm.extend"):
    """Extends the deadline, unless it has moved since this was drawn."""

    moves: int


# After the roll


class Narrate(OnCharacter, prefix="gm.narrate"):
    """A character's narration and state. The form says which version of them it shows."""

    version: int = 0


class NarrateTogether(InTurn, prefix="gm.together"):
    """One narration for several characters."""


class Kill(OnCharacter, prefix="gm.kill"):
    """A death, with its killer and epitaph. The form says which version of them it shows."""

    version: int = 0


class Spare(OnCharacter, prefix="gm.spare"):
    """Takes a death back."""


class Scene(InTurn, prefix="gm.scene"):
    """The public scene. The form says which version it shows."""

    version: int = 0


class Publish(InTurn, prefix="gm.publish"):
    """Publishes the turn as it was previewed."""

    revision: int


# Corrections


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


class Substitute(OnCharacter, prefix="gm.substitute"):
    """Offers the seat to the person picked in the form."""


class WithdrawOffer(OnCharacter, prefix="gm.withdraw"):
    """Takes the offer of a seat back."""


# The story


class Track(OnCharacter, prefix="gm.track"):
    """A character's state. The form says which version it shows."""

    version: int = 0


class NotePlace(InGame, prefix="gm.place"):
    """A line for the notes on a place or, given a place's id, a rewriting of this version of them."""

    place: int = 0
    version: int = 0


class OpenPlace(InGame, prefix="gm.place.open"):
    """One of the menus of places."""

    menu_number: int


class Meet(InGame, prefix="gm.meet"):
    """Opens a meeting of those picked in the form."""


class EndMeeting(InGame, prefix="gm.meet.end"):
    """The menu that ends a meeting."""


class PreviewChronicle(InGame, prefix="gm.chronicle"):
    """Shows the chronicle to the GM."""


class PostChronicle(InGame, prefix="gm.chronicle.post"):
    """Posts it."""


# At any time


class Resend(InGame, prefix="gm.resend"):
    """Sends again the posts that the channel refused."""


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
