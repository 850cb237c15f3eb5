"""The default course, and what happens to a runner on it. It is only story: nothing here changes a score."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from bot.endurance.rules.race import Ending
from bot.language import Text

KIN = "{kin}"
"""Stands for the runner's name in a line."""


Lines = tuple[str | Text, ...]
"""Alternative lines for one happening. A server's own are strings, and the default theme's are translatable `Text`s."""


class Waypoint(NamedTuple):
    """A named place where a steward watches the runners go by."""

    distance: int
    name: str | Text


WAYPOINTS = (
    # For translators: A place on the course. At most 60 characters.
    Waypoint(10, Text("Heron Ford")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(25, Text("Thistle Gate")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(40, Text("the Salt Stairs")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(60, Text("Crowfoot Ridge")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(80, Text("the Drowned Orchard")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(100, Text("Cinder Flats")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(120, Text("Whistler's Gap")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(145, Text("the Last Cairn")),
    # For translators: A place on the course. At most 60 characters.
    Waypoint(175, Text("the Edge of the Map")),
)

RISK_LINES: dict[int, Lines] = {
    1: (
        Text("{kin} lunges for a shortcut, and the scree carries them back down with no breath left."),
        Text("The bank looked firm. {kin} lands at the bottom of it, winded, with the climb to do again."),
    ),
    2: (
        Text("{kin} braces for whatever is over the rise. It is more of the same."),
        Text("Something rustles in the heather, watches {kin} go by, and thinks better of it."),
    ),
    3: (
        Text("The trail goes round the bramble. {kin} goes through, and pays the thorns their toll."),
        Text("Head down, {kin} bursts out of the far side of a bramble thicket, well ahead and stinging all over."),
    ),
    4: (
        Text("Smoke from the home fires shows above the hills, and {kin} finds a longer stride."),
        Text("The cloud tears open on a valley full of sun. {kin} runs on with a lighter heart."),
    ),
    5: (
        Text("A fallen pine bars the way. Others have clambered over; {kin} clears it in one bound."),
        Text("{kin} takes the gully in a single leap, and is spared the long climb out of it."),
    ),
    6: (
        Text("A root catches {kin} in mid-stride. The knees get the worst of it."),
        Text("{kin} goes sprawling on the gravel, and gets up with skinned knees and a new word for gravel."),
    ),
    7: (
        Text("The wind swings round behind {kin} and shoves like an old friend."),
        Text("All the grass bows the way {kin} is going. For a while the wind does the running."),
    ),
    8: (
        Text("{kin} treads on a badger's roof. The badger gives chase, and keeps it up for a very long way."),
        Text("Nobody knows what {kin} said to the badger, but neither has ever run so fast."),
    ),
    9: (
        Text("Mud to the shins slows {kin} to a walk. At least there is time to breathe."),
        Text("The path narrows to a ledge. {kin} can only walk it, and the pounding heart settles."),
    ),
    10: (
        Text("{kin} brushes a standing stone in passing, and the miles fall away like a shed coat."),
        Text("A standing stone hums as {kin} crosses its shadow. Tired legs forget that they were tired."),
    ),
}

ENDING_LINES: dict[Ending, Lines] = {
    Ending.EXHAUSTED: (Text("The legs give out at last, and {kin} lies in the grass, watching the sky go round."),),
    Ending.OUTPACED: (Text("The pace is too hot to hold. {kin} sinks down by the trail as the others go by."),),
    Ending.STOPPED: (Text("{kin} slows, stops, and plants a marker in the ground. This far."),),
}


def last_passed(distance: int, waypoints: Sequence[Waypoint] = WAYPOINTS) -> Waypoint | None:
    passed = bisect_right(waypoints, distance, key=lambda waypoint: waypoint.distance)
    return waypoints[passed - 1] if passed else None


def next_ahead(distance: int, waypoints: Sequence[Waypoint] = WAYPOINTS) -> Waypoint | None:
    return next((waypoint for waypoint in waypoints if waypoint.distance > distance), None)


def story_line(lines: Lines, kin: str, variety: int) -> str:
    """Return one of these lines, about this kin. The same `variety` always picks the same one."""
    return worded(lines[variety % len(lines)]).replace(KIN, kin)


def worded(words: str | Text) -> str:
    """Return a line or a waypoint's name as a theme file has it: in the language in use, with `{kin}` left in."""
    return words if isinstance(words, str) else words.format(kin=KIN)
