"""What the outside may see of events and runs. A run's key appears only once the run is over."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.endurance.log import Log, Roll
from bot.endurance.rules import Run
from bot.endurance.standings import Standing

MOST_KIN_PER_PLAYER = 25
POST_LENGTH = 4000


class Caller(NamedTuple):
    """Who is asking, and where. `nonce` is the id of their interaction."""

    guild_id: int
    channel_id: int
    user_id: int
    nonce: int


class Suggestion(NamedTuple):
    """Something to offer while a person types."""

    label: str
    value: str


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
    channel_id: int
    options: Options
    closes_at: datetime | None
    closed_at: datetime | None


@dataclass(frozen=True, slots=True)
class Tribe:
    """A tribe that can be run for. With a role, only its holders may."""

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


class Action(StrEnum):
    """What a steward can do to a run."""

    MOVED = "moved"
    RENAMED = "renamed"
    DISQUALIFIED = "disqualified"
    REINSTATED = "reinstated"


@dataclass(frozen=True, slots=True)
class Decision:
    """A steward's act. `before` and `after` are the tribe's or the kin's names, where one changed."""

    action: Action
    before: str
    after: str
    reason: str
    made_at: datetime

    def __str__(self) -> str:
        change = f" from {self.before} to {self.after}" if self.after else ""
        return f"{self.action.capitalize()}{change} on {self.made_at:%Y-%m-%d}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Story:
    """A run with every roll. `posted` numbers the rolls that have a post."""

    card: Card
    log: Log
    posted: tuple[int, ...]
    decisions: tuple[Decision, ...] = ()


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
class Results:
    """How an event came out."""

    event: Event
    tribes: tuple[Standing, ...]
    best_score: Honour
    farthest: Honour
    longest: Honour


@dataclass(frozen=True, slots=True)
class History:
    """A server's closed events, newest first, each with its winners; and the tribes' wins, most first."""

    events: tuple[tuple[Event, tuple[str, ...]], ...]
    wins: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Export:
    """A whole event. `players` numbers the person behind each story, so that their kin can be told apart."""

    tribes: tuple[Standing, ...]
    stories: tuple[Story, ...]
    players: tuple[int, ...]
