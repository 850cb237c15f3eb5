"""A character's five stats and what they cost."""

from dataclasses import dataclass
from enum import StrEnum

from bot.language import Text

STARTING_POINTS = 6
LUNACY_PRICE = 4
POINTS = {-6: +12, -5: +9, -4: +6, -3: +4, -2: +2, -1: +1, 0: 0, 1: -4, 2: -7, 3: -9, 4: -10, 5: -11, 6: -12}
"""The whole change in points for Strength, Finesse, Intellect or Charisma at each value."""


class Stat(StrEnum):
    STRENGTH = "strength"
    FINESSE = "finesse"
    INTELLECT = "intellect"
    CHARISMA = "charisma"
    LUNACY = "lunacy"


STAT_NAMES = {
    Stat.STRENGTH: Text("Strength"),
    Stat.FINESSE: Text("Finesse"),
    Stat.INTELLECT: Text("Intellect"),
    Stat.CHARISMA: Text("Charisma"),
    Stat.LUNACY: Text("Lunacy"),
}


@dataclass(frozen=True, slots=True)
class Stats:
    strength: int = 0
    finesse: int = 0
    intellect: int = 0
    charisma: int = 0
    lunacy: int = 0

    def __getitem__(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    @property
    def points_left(self) -> int:
        """What remains of the starting points. A sheet is valid at 0 or more."""
        return STARTING_POINTS + sum(points(stat, self[stat]) for stat in Stat)


def allowed(stat: Stat, value: int) -> bool:
    """Tell whether a sheet may give this stat this value, budget aside."""
    return value >= 0 if stat is Stat.LUNACY else value in POINTS


def points(stat: Stat, value: int) -> int:
    """Return the change in points for an allowed value: negative when it costs, positive when it refunds."""
    return -LUNACY_PRICE * value if stat is Stat.LUNACY else POINTS[value]
