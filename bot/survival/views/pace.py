"""What each audience is told of long actions and of turns that are let pass."""

from dataclasses import dataclass
from datetime import datetime

from bot.notices import Notice, PublicNotice
from bot.survival.rules.pace import Skip
from bot.survival.rules.state import ShownState
from bot.survival.views.public import Heading


@dataclass(frozen=True, slots=True)
class SkipPlan:
    """What letting time pass would do, for the GM to confirm. The three lists hold characters' names."""

    game: Heading
    skip: Skip
    scene: str
    revision: int
    free_again: tuple[str, ...]
    acted: tuple[str, ...]
    awaited: tuple[str, ...]


class TimePassed(PublicNotice):
    """Announces that turns were skipped. It does not say who was busy, or why the GM stopped at that turn."""

    kind = "survival.time_passed"
    game: Heading
    skip: Skip
    scene: str


class TimePassedForYou(Notice):
    """Where a character stands in the turn that has opened."""

    kind = "survival.time_passed_for_you"
    game: Heading
    skip: Skip
    deadline: datetime | None
    action: str | None
    """The action that the player sent before the skip, which still counts."""
    free_on: int | None
    """The first turn after their long action, if they are still busy."""
    state: ShownState | None
    worn_off: tuple[str, ...]
    in_meeting: bool


class Woken(Notice):
    """The GM has ended a long action, and this turn's action is wanted."""

    kind = "survival.woken"
    game: Heading
    deadline: datetime | None
