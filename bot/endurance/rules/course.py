"""The default course, and what happens to a runner on it. It is only story: nothing here changes a score."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from bot.endurance.rules.race import Ending

KIN = "{kin}"
"""Stands for the runner's name in a line."""


class Waypoint(NamedTuple):
    """A named place where a steward watches the runners go by."""

    distance: int
    name: str


WAYPOINTS = (
    Waypoint(10, "Heron Ford"),
    Waypoint(25, "Thistle Gate"),
    Waypoint(40, "the Salt Stairs"),
    Waypoint(60, "Crowfoot Ridge"),
    Waypoint(80, "the Drowned Orchard"),
    Waypoint(100, "Cinder Flats"),
    Waypoint(120, "Whistler's Gap"),
    Waypoint(145, "the Last Cairn"),
    Waypoint(175, "the Edge of the Map"),
)

RISK_LINES: dict[int, tuple[str, ...]] = {
    1: (
        "{kin} lunges for a shortcut, and the scree carries them back down with no breath left.",
        "The bank looked firm. {kin} lands at the bottom of it, winded, with the climb to do again.",
    ),
    2: (
        "{kin} braces for whatever is over the rise. It is more of the same.",
        "Something rustles in the heather, watches {kin} go by, and thinks better of it.",
    ),
    3: (
        "The trail goes round the bramble. {kin} goes through, and pays the thorns their toll.",
        "Head down, {kin} bursts out of the far side of a bramble thicket, well ahead and stinging all over.",
    ),
    4: (
        "Smoke from the home fires shows above the hills, and {kin} finds a longer stride.",
        "The cloud tears open on a valley full of sun. {kin} runs on with a lighter heart.",
    ),
    5: (
        "A fallen pine bars the way. Others have clambered over; {kin} clears it in one bound.",
        "{kin} takes the gully in a single leap, and is spared the long climb out of it.",
    ),
    6: (
        "A root catches {kin} in mid-stride. The knees get the worst of it.",
        "{kin} goes sprawling on the gravel, and gets up with skinned knees and a new word for gravel.",
    ),
    7: (
        "The wind swings round behind {kin} and shoves like an old friend.",
        "All the grass bows the way {kin} is going. For a while the wind does the running.",
    ),
    8: (
        "{kin} treads on a badger's roof. The badger gives chase, and keeps it up for a very long way.",
        "Nobody knows what {kin} said to the badger, but neither has ever run so fast.",
    ),
    9: (
        "Mud to the shins slows {kin} to a walk. At least there is time to breathe.",
        "The path narrows to a ledge. {kin} can only walk it, and the pounding heart settles.",
    ),
    10: (
        "{kin} brushes a standing stone in passing, and the miles fall away like a shed coat.",
        "A standing stone hums as {kin} crosses its shadow. Tired legs forget that they were tired.",
    ),
}

ENDING_LINES: dict[Ending, tuple[str, ...]] = {
    Ending.EXHAUSTED: ("The legs give out at last, and {kin} lies in the grass, watching the sky go round.",),
    Ending.OUTPACED: ("The pace is too hot to hold. {kin} sinks down by the trail as the others go by.",),
    Ending.STOPPED: ("{kin} slows, stops, and plants a marker in the ground. This far.",),
}


def last_passed(distance: int, waypoints: Sequence[Waypoint] = WAYPOINTS) -> Waypoint | None:
    passed = bisect_right(waypoints, distance, key=lambda waypoint: waypoint.distance)
    return waypoints[passed - 1] if passed else None


def next_ahead(distance: int, waypoints: Sequence[Waypoint] = WAYPOINTS) -> Waypoint | None:
    return next((waypoint for waypoint in waypoints if waypoint.distance > distance), None)


def tell(lines: Sequence[str], kin: str, variety: int) -> str:
    """Tell one of these lines about a kin. The same `variety` always picks the same one."""
    return lines[variety % len(lines)].replace(KIN, kin)
