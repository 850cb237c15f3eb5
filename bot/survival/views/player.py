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
    """A published turn. A player who was late has no action and no die."""

    turn: int
    action: str | None
    die: int | None
    outcomes: tuple[PartOutcome, ...]
    narration: str


@dataclass(frozen=True, slots=True)
class Exchange:
    """Private words between this player and the GM."""

    turn: int
    kind: JournalKind
    text: str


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


class FirstTurn(Notice):
    """The first turn, and the commitment to this character's dice."""

    kind = "survival.awakening"
    game: Heading
    character_name: str
    commitment: str
    deadline: datetime | None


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


class PlainLine(Notice):
    """A plain line from the bot, with any of the person's own text that is about to be dropped."""

    kind = "survival.word"
    text: str
    handed_back: str = ""
