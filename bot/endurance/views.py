"""What the outside may see of events and runs. A run's key appears only once the run is over."""

from dataclasses import dataclass
from datetime import datetime

from bot.endurance.log import Log, Roll
from bot.endurance.record import Record
from bot.endurance.rules import Run
from bot.endurance.standings import Standing

MOST_KIN_PER_PLAYER = 25


@dataclass(frozen=True, slots=True)
class Options:
    """What a host chooses when opening an event."""

    full_legs: bool = False
    rp_required: bool = True
    kin_per_player: int = 5
    hints: bool = True


@dataclass(frozen=True, slots=True)
class Event:
    """One race, open or closed."""

    id: int
    name: str
    options: Options
    closes_at: datetime | None
    closed_at: datetime | None


@dataclass(frozen=True, slots=True)
class Tribe:
    """A tribe that can be run for. With a role, only its holders may."""

    id: int
    name: str
    role_id: int | None


@dataclass(frozen=True, slots=True)
class Card:
    """A run as it stands. `owed` numbers the rolls that still need a post."""

    id: int
    kin: str
    tribe: str
    player: str
    run: Run
    last: Roll | None
    distance_before: int
    owed: tuple[int, ...]
    disqualified: bool
    commitment: str
    key: str | None


@dataclass(frozen=True, slots=True)
class Story:
    """A run in full."""

    card: Card
    log: Log
    posted: tuple[int, ...]
    record: Record


@dataclass(frozen=True, slots=True)
class Runner:
    """A counted run, as lists of the best show it."""

    place: int
    kin: str
    tribe: str
    distance: int
    exhaustion: int
    score: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """An event's table, with one page of its runners. Pages count from 0."""

    event: Event
    tribes: tuple[Standing, ...]
    runners: tuple[Runner, ...]
    finished: int
    running: int
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class Honour:
    """The first few of those who share an honour, and how many more do."""

    holders: tuple[Runner, ...]
    others: int


@dataclass(frozen=True, slots=True)
class Honours:
    """The runners that the results name."""

    best_score: Honour
    farthest: Honour
    longest: Honour


@dataclass(frozen=True, slots=True)
class Export:
    """A whole event. `players` numbers the person behind each story, so that their kin can be told apart."""

    tribes: tuple[Standing, ...]
    stories: tuple[Story, ...]
    players: tuple[int, ...]
