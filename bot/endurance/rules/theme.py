"""A server's own words and colours for the race. A theme holds no number of the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.endurance.rules import course
from bot.endurance.rules.course import Waypoint
from bot.endurance.rules.race import Ending, Kind, Run
from bot.endurance.rules.run_log import Roll


@dataclass(frozen=True, slots=True)
class Look:
    """A tribe's colour, as 0xRRGGBB, and its emoji. It may have neither."""

    colour: int | None = None
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Scenery:
    """As much of a theme as one run needs where it now stands."""

    look: Look
    passed: Waypoint | None
    ahead: Waypoint | None
    risk_lines: tuple[str, ...]
    ending_lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Theme:
    """A whole theme. Looks go by the tribes' ids, so a renamed tribe keeps its own."""

    description: str = ""
    waypoints: tuple[Waypoint, ...] = course.WAYPOINTS
    risks: Mapping[int, tuple[str, ...]] = field(default_factory=course.RISK_LINES.copy)
    endings: Mapping[Ending, tuple[str, ...]] = field(default_factory=course.ENDING_LINES.copy)
    looks: Mapping[int, Look] = field(default_factory=dict)

    def look(self, tribe_id: int | None) -> Look:
        return self.looks.get(tribe_id or 0, NO_LOOK)

    def scenery(self, run: Run, last: Roll | None, tribe_id: int | None = None) -> Scenery:
        """Pick what a run's card and posts show after this roll."""
        return Scenery(
            self.look(tribe_id),
            course.last_passed(run.distance, self.waypoints),
            course.next_ahead(run.distance, self.waypoints),
            self.risks[last.faces[0]] if last and last.kind is Kind.RISK else (),
            self.endings.get(run.ended, ()) if run.ended else (),
        )


NO_LOOK = Look()
DEFAULT = Theme()
