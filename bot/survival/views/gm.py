"""What a game's GM may see, which is everything but the keys."""

from dataclasses import dataclass, field
from datetime import datetime

from bot import names
from bot.notices import Notice
from bot.survival.rules import checks, conditions, progress
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import Check, Part, Using
from bot.survival.rules.conditions import Condition
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.rules.state import PlaceReminder, State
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
    no_roll: bool = False
    conditions: tuple[Condition, ...] = ()
    """Those that count in the ruling. `parts` are without them, and `checks` with them."""
    state: State | None = None
    """As the turn leaves the character, if the GM has written one."""
    amended: tuple[tuple[Check, ...], ...] = ()
    corrections: tuple[str, ...] = ()

    def counted(self, part: Part) -> Part:
        """Return a part with the conditions added to its difficulty."""
        return conditions.apply(part, self.conditions)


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
    previous: Turn | None = None
    """The turn before this one, which can still be corrected."""
    state: State = field(default_factory=State)
    next_state: State = field(default_factory=State)
    """What the next roll will find. Between the roll and the publish, that is a draft."""
    unread_conditions: str = ""
    conditions_question: str = ""
    """What was not understood in them."""
    removed: bool | None = None
    meeting: int | None = None
    meeting_name: str = ""
    offered_to: str | None = None
    revived_turn: int | None = None

    @property
    def lost_magic(self) -> bool:
        """Whether their ruling has a magic part, and their Lunacy has since gone to 0."""
        return self.now.die is None and not all(checks.can_use(part.stats, self.stats) for part in self.now.parts)

    @property
    def late(self) -> bool:
        """Whether their action is still awaited."""
        return self.status is Status.ALIVE and not self.leaving and self.now.action is None

    @property
    def skipped(self) -> bool:
        """Whether a roll now would go without them: they are late, and the GM does not roll for them."""
        return self.late and not self.now.parts

    @property
    def unruled(self) -> bool:
        """Whether the roll waits for a ruling on their action."""
        undecided = self.now.action is not None and not self.now.parts and not self.now.no_roll and not self.leaving
        return undecided or self.lost_magic

    @property
    def can_be_spared(self) -> bool:
        """Whether the GM has drafted their death or removed them, and it is not published yet."""
        return self.status is Status.ALIVE and (self.death is not None or (self.leaving and bool(self.removed)))


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """Something said besides actions and results."""

    id: int
    turn: int
    kind: JournalKind
    character_name: str | None
    text: str
    heard_by: tuple[str, ...] = ()
    spoken_as: str = ""
    has_picture: bool = False
    replies_to: str = ""


@dataclass(frozen=True, slots=True)
class PlaceNotes:
    """The GM's notes on a place."""

    id: int
    name: str
    notes: str
    reminders: tuple[PlaceReminder, ...]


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
    places: tuple[PlaceNotes, ...] = ()
    ran_out: tuple[JournalEntry, ...] = ()
    """The conditions that ran out when this turn opened."""
    talk: tuple[JournalEntry, ...] = ()
    """The latest lines, oldest first."""
    waiting: tuple[Person, ...] = ()
    has_chronicle: bool = False
    guild_id: int = 0
    in_dm: bool = False

    @property
    def next_roll(self) -> int:
        """The first turn whose dice are not yet rolled."""
        return progress.next_roll(self.phase, self.game.turn)

    @property
    def last_published(self) -> int:
        """The last turn whose results the players have."""
        return progress.last_published(self.ending, self.game.turn)

    @property
    def place_names(self) -> list[str]:
        """Every place that has notes or a living character."""
        named = {place.name for place in self.places} | {
            character.state.place for character in self.characters if not character.died_turn
        }
        return sorted(named - {""}, key=names.fold)

    def notes_on(self, place: str) -> PlaceNotes | None:
        """Find the notes on a place."""
        return next((notes for notes in self.places if notes.name == place), None)

    def correctable(self, character: CharacterView) -> Turn | None:
        """Return the character's latest rolled turn, if it is still the game's latest and so can be corrected."""
        number = self.next_roll - 1
        if number == 0 or (character.died_turn or number) < number:
            return None
        if (character.revived_turn or 1) > number and character.previous is None:
            return None
        return (character.now if self.phase is Phase.ROLLED else character.previous) or Turn(number)

    def present_at(self, place: str) -> list[CharacterView]:
        """Return the living characters who are at a place."""
        return [character for character in self.living if character.state.place == place]

    @property
    def living(self) -> list[CharacterView]:
        """The characters who were alive when the turn opened."""
        return [character for character in self.characters if character.status is Status.ALIVE]

    @property
    def late(self) -> list[CharacterView]:
        """The characters whose action is still awaited."""
        return [character for character in self.characters if character.late]

    @property
    def skipped(self) -> list[CharacterView]:
        """The characters whom a roll now would go without."""
        return [character for character in self.characters if character.skipped]

    @property
    def cards(self) -> list[CharacterView]:
        """The characters who have a card in this phase (a sheet, a ruling or a result), place by place."""
        by_place = sorted(
            self.living, key=lambda character: (not character.state.place, names.fold(character.state.place))
        )
        match self.phase:
            case Phase.LOBBY:
                return [character for character in self.characters if character.sheet]
            case Phase.ACTING:
                return [character for character in by_place if character.now.action is not None or character.now.parts]
            case Phase.ROLLED:
                return by_place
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
class Published:
    """A turn that has just been published, the scene that was drafted for it, and the desk afterwards."""

    turn: int
    drafted_scene: str
    desk: Desk


@dataclass(frozen=True, slots=True)
class PastDeath:
    """A death that the GM undid by reviving the character."""

    character_id: int
    turn: int
    death: Death
    revived_turn: int | None
    """When the life that it ended began, if that was not their first."""


@dataclass(frozen=True, slots=True)
class SeatChange:
    """A player whose character a substitute took over."""

    character_id: int
    player_name: str
    until_turn: int


@dataclass(frozen=True, slots=True)
class Transcript:
    """A whole game."""

    desk: Desk
    gm_name: str
    turns: dict[int, list[Turn]]
    """By character id."""
    journal: tuple[JournalEntry, ...]
    premise: str = ""
    earlier_gms: tuple[str, ...] = ()
    past_deaths: tuple[PastDeath, ...] = ()
    seat_changes: tuple[SeatChange, ...] = ()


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
