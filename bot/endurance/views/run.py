"""What the outside may see of a run. A run's key appears only once the run is over."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.endurance.rules.race import Run
from bot.endurance.rules.run_log import Roll, RunLog
from bot.endurance.rules.theme import Scenery

POST_LENGTH = 4000


@dataclass(frozen=True, slots=True)
class Card:
    """A run as it stands. `owed` numbers the rolls that still need a post. The default theme has no `scenery`."""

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
    entry: str | None = None
    portrait_id: int | None = None
    scenery: Scenery | None = None


class DecisionKind(StrEnum):
    """What a steward can do to a run."""

    MOVED = "moved"
    RENAMED = "renamed"
    DISQUALIFIED = "disqualified"
    REINSTATED = "reinstated"


@dataclass(frozen=True, slots=True)
class Decision:
    """A steward's decision. `before` and `after` are the tribe's or the kin's names, where one changed."""

    action: DecisionKind
    before: str
    after: str
    reason: str
    made_at: datetime

    def __str__(self) -> str:
        change = f" from {self.before} to {self.after}" if self.after else ""
        return f"{self.action.capitalize()}{change} on {self.made_at:%Y-%m-%d}: {self.reason}"


@dataclass(frozen=True, slots=True)
class RunDetails:
    """A run with every roll. `posted` numbers the rolls that have a post, and `links` lead to those in a channel."""

    card: Card
    log: RunLog
    posted: tuple[int, ...]
    decisions: tuple[Decision, ...] = ()
    links: tuple[tuple[int, str], ...] = ()
