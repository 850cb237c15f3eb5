"""What a game's GM may see, which is everything but the keys."""

from dataclasses import dataclass
from datetime import datetime

from bot.notices import Notice
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import Check, Part, Using
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.rules.stats import Stats
from bot.survival.views.caller import Person
from bot.survival.views.position import DeskPosition
from bot.survival.views.public import Heading


@dataclass(frozen=True, slots=True)
class Turn:
    """One character's turn, as far as it has got."""

    number: int
    action: str | None = None
    parts: tuple[Part, ...] = ()
    picked_stats: Using | None = None
    picked_difficulty: int | None = None
    die: int | None = None
    checks: tuple[Check, ...] = ()
    narration: str = ""


@dataclass(frozen=True, slots=True)
class Death:
    """A death, drafted or published."""

    killer_id: int | None
    killer_name: str | None
    epitaph: str


@dataclass(frozen=True, slots=True)
class CharacterView:
    """All about one character."""

    id: int
    name: str
    player_name: str
    status: Status
    sheet: Sheet | None
    sheet_version: int
    stats: Stats
    note: str
    note_version: int
    missed: int
    leaving: bool
    dms_closed: bool
    death: Death | None
    died_turn: int | None
    now: Turn
    last: Turn | None
    """The latest earlier turn in which they rolled."""

    @property
    def late(self) -> bool:
        """Whether their action is still awaited."""
        return self.status is Status.ALIVE and not self.leaving and self.now.action is None

    @property
    def unruled(self) -> bool:
        """Whether the roll waits for a ruling on their action."""
        return self.now.action is not None and not self.now.parts and not self.leaving


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """Something said besides actions and results."""

    id: int
    turn: int
    kind: JournalKind
    character_name: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Desk:
    """The present state of a game."""

    game: Heading
    phase: Phase
    ending: Ending | None
    position: DeskPosition
    characters: tuple[CharacterView, ...]
    questions: tuple[JournalEntry, ...]
    scene: str
    revision: int
    turn_hours: int | None
    deadline: datetime | None
    deadline_moves: int
    time_is_up: bool
    paused: bool
    watching: bool
    gm_dms_closed: bool
    channel_id: int
    refused_posts: int
    can_reveal: bool
    next_gm: Person | None
    """Who an admin has asked the GM to hand over to."""

    @property
    def living(self) -> list[CharacterView]:
        """The characters who were alive when the turn opened."""
        return [character for character in self.characters if character.status is Status.ALIVE]

    @property
    def late(self) -> list[CharacterView]:
        """The characters whose action is still awaited."""
        return [character for character in self.characters if character.late]

    @property
    def cards(self) -> list[CharacterView]:
        """The characters who have a card in this phase: a sheet, an action or a result."""
        match self.phase:
            case Phase.LOBBY:
                return [character for character in self.characters if character.status is not Status.SEATED]
            case Phase.ACTING:
                return [character for character in self.living if character.now.action is not None]
            case Phase.ROLLED:
                return self.living
            case Phase.ENDED:
                return []

    def character(self, character_id: int) -> CharacterView | None:
        """Find a character by id."""
        return next((character for character in self.characters if character.id == character_id), None)


@dataclass(frozen=True, slots=True)
class Preview:
    """What a publish would send: to the public under id 0, and to each player under their character's id."""

    desk: Desk
    notices: dict[int, list[Notice]]
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class Transcript:
    """A whole game."""

    desk: Desk
    gm_name: str
    turns: dict[int, list[Turn]]
    """By character id."""
    journal: tuple[JournalEntry, ...]


class DeskCall(Notice):
    """There is something to do. The desk is drawn when this is sent, so it is current and checks who the GM is."""

    kind = "survival.desk_call"
    game_id: int
    gm_id: int
    why: str
    place: DeskPosition
    """Where the desk opens. It has the name under which it is stored."""


class Question(Notice):
    """A player has asked the GM something."""

    kind = "survival.question"
    game: Heading
    question: JournalEntry


class PostedSheet(Notice):
    """A post that shows, or is reported to show, a sheet."""

    kind = "survival.posted_sheet"
    game: Heading
    author_name: str
    link: str
    text: str
    verdict: str


class HandoverAsked(Notice):
    """An admin wants the game handed to someone else."""

    kind = "survival.handover_asked"
    game: Heading
    heir_id: int
    heir_name: str
    happens_at: datetime
