"""A server's own words and colours for the race. A theme holds no number of the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.endurance.rules import course
from bot.endurance.rules.course import Lines, Waypoint
from bot.endurance.rules.race import Ending, RollKind, Run
from bot.endurance.rules.run_log import Roll

K = TypeVar("K")


@dataclass(frozen=True, slots=True)
class TribeLook:
    """A tribe's colour, as 0xRRGGBB, and its emoji. It may have neither."""

    colour: int | None = None
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Scenery:
    """The part of a theme that a run's card shows: its tribe's look, the nearest waypoints, and lines for its story."""

    look: TribeLook
    passed: Waypoint | None
    ahead: Waypoint | None
    risk_lines: Lines
    ending_lines: Lines


@dataclass(frozen=True, slots=True)
class Theme:
    """A whole theme. Looks go by the tribes' ids, so a renamed tribe keeps its own."""

    description: str = ""
    waypoints: tuple[Waypoint, ...] = course.WAYPOINTS
    risks: Mapping[int, Lines] = field(default_factory=course.RISK_LINES.copy)
    endings: Mapping[Ending, Lines] = field(default_factory=course.ENDING_LINES.copy)
    looks: Mapping[int, TribeLook] = field(default_factory=dict)

    def look(self, tribe_id: int | None) -> TribeLook:
        return self.looks.get(tribe_id or 0, NO_LOOK)

    def scenery(self, run: Run, last: Roll | None, tribe_id: int | None = None) -> Scenery:
        """Return the tribe's look, waypoints and story lines for a run's card and posts after the `last` roll."""
        return Scenery(
            self.look(tribe_id),
            course.last_passed(run.distance, self.waypoints),
            course.next_ahead(run.distance, self.waypoints),
            self.risks[last.faces[0]] if last and last.kind is RollKind.RISK else (),
            self.endings.get(run.ended, ()) if run.ended else (),
        )

    def worded(self) -> "Theme":
        """Return the theme as a file holds it: all in strings, with the default parts in the language in use."""
        return replace(
            self,
            waypoints=tuple(Waypoint(distance, course.worded(name)) for distance, name in self.waypoints),
            risks={face: tuple(map(course.worded, lines)) for face, lines in self.risks.items()},
            endings={ending: tuple(map(course.worded, lines)) for ending, lines in self.endings.items()},
        )

    def unworded(self) -> "Theme":
        """Undo `worded`: each part that matches the default theme becomes translatable `Text` again."""
        same = DEFAULT.worded()
        return replace(
            self,
            waypoints=DEFAULT.waypoints if self.waypoints == same.waypoints else self.waypoints,
            risks=_unworded(self.risks, same.risks, DEFAULT.risks),
            endings=_unworded(self.endings, same.endings, DEFAULT.endings),
        )


def _unworded(lines: Mapping[K, Lines], worded: Mapping[K, Lines], default: Mapping[K, Lines]) -> dict[K, Lines]:
    return {key: default[key] if own == worded[key] else own for key, own in lines.items()}


NO_LOOK = TribeLook()
DEFAULT = Theme()
