"""What a player may see of their own character. Nothing here holds a difficulty or a total."""

from dataclasses import dataclass
from datetime import datetime

from bot.notices import Notice
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import Outcome
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.views.public import Heading


@dataclass(frozen=True, slots=True)
class PartOutcome:
    """How one part of an action went."""

    label: str
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class TurnResult:
    """A published turn. A late player has no action, and no die unless the GM rolled for them."""

    turn: int
    action: str | None
    die: int | None
    outcomes: tuple[PartOutcome, ...]
    narration: str
    corrections: tuple[str, ...] = ()
    """The GM's reason for each correction."""


@dataclass(frozen=True, slots=True)
class OwnCondition:
    """A condition that is not secret, without its numbers."""

    name: str
    turns_left: int | None


@dataclass(frozen=True, slots=True)
class OwnState:
    """Where a character is, what they carry and how they are."""

    place: str
    carrying: str
    conditions: tuple[OwnCondition, ...]


@dataclass(frozen=True, slots=True)
class OwnMeeting:
    """A meeting as one of its members knows it: by the names that the GM chose, and never by its players."""

    id: int
    others: tuple[str, ...]
    known_as: str


@dataclass(frozen=True, slots=True)
class Said:
    """A line that the character has just said."""

    game: Heading
    meeting: OwnMeeting
    text: str


@dataclass(frozen=True, slots=True)
class Exchange:
    """Private words between this player and the GM, or a line of talk that the character said or heard."""

    turn: int
    kind: JournalKind
    text: str
    question: str = ""
    """For an answer, what it answers."""
    speaker: str = ""
    """For talk, who said it, unless it was this character."""
    picture_id: int | None = None


@dataclass(frozen=True, slots=True)
class Me:
    """A player's whole game so far."""

    game: Heading
    phase: Phase
    status: Status
    sheet: Sheet | None
    lunacy: int
    commitment: str
    leaving: bool
    action: str | None
    can_act: bool
    deadline: datetime | None
    results: tuple[TurnResult, ...]
    exchanges: tuple[Exchange, ...]
    state: OwnState | None = None
    meeting: OwnMeeting | None = None


class FirstTurn(Notice):
    """The first turn, and the commitment to this character's dice."""

    kind = "survival.awakening"
    game: Heading
    character_name: str
    commitment: str
    deadline: datetime | None
    has_premise: bool = False
    state: OwnState | None = None


class Result(Notice):
    """A turn's result, with the next turn if the character has one."""

    kind = "survival.result"
    game: Heading
    result: TurnResult
    died: bool
    won: bool
    new_lunacy: int | None
    next_turn: int | None
    deadline: datetime | None
    state: OwnState | None = None
    in_meeting: bool = False


class CorrectedResult(Notice):
    """A published result, sent again."""

    kind = "survival.corrected_result"
    game: Heading
    result: TurnResult


class GivenBack(Notice):
    """The GM has given this turn's action back, and another is wanted."""

    kind = "survival.given_back"
    game: Heading
    action: str
    reason: str
    deadline: datetime | None


class BackToLife(Notice):
    """The GM has revived the character."""

    kind = "survival.back_to_life"
    game: Heading
    reason: str
    can_act: bool


class SeatOffered(Notice):
    """The GM asks someone to take a seat over. They are not in the game yet, so it holds no secret."""

    kind = "survival.seat_offered"
    game: Heading
    character_id: int
    player_name: str
    has_chronicle: bool


@dataclass(frozen=True, slots=True)
class Waiting:
    """Where someone stands with a game's waiting list, and any seat that they have been offered."""

    game: Heading
    position: int | None
    length: int
    offer: SeatOffered | None


class MeetingOpened(Notice):
    """The character can talk with others now."""

    kind = "survival.meeting_opened"
    game: Heading
    meeting: OwnMeeting


class Talk(Notice):
    """A line said in the character's meeting."""

    kind = "survival.talk"
    game: Heading
    speaker: str
    text: str


class Reminder(Notice):
    """Time is running out. `draft` is the id and text of a DM that was never locked in."""

    kind = "survival.reminder"
    game: Heading
    deadline: datetime
    draft: tuple[int, str] | None


class LockedIn(Notice):
    """This turn's action has been recorded."""

    kind = "survival.locked_in"
    game: Heading
    action: str


class Whisper(Notice):
    """The GM's private words, with the question they answer if there was one."""

    kind = "survival.whisper"
    game: Heading
    text: str
    question: str = ""
    entry_id: int | None = None
    has_picture: bool = False


class PlainLine(Notice):
    """A plain line from the bot, with any of the person's own text that is about to be dropped."""

    kind = "survival.word"
    text: str
    handed_back: str = ""
