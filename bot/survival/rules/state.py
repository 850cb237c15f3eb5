"""A character's state in the story: where they are, what they carry, and their conditions."""

from dataclasses import dataclass, replace

from bot.survival.rules.conditions import Condition, lasting

CLEAR = "-"
"""Typed in place of a text, it empties that text."""
MOST_PLACES = 100


@dataclass(frozen=True, slots=True)
class State:
    """What the GM keeps track of for one character. `carrying` is None while it is still the gift."""

    place: str = ""
    carrying: str | None = None
    conditions: tuple[Condition, ...] = ()

    def on_turn(self, turn: int) -> "State":
        """Return the same state, less the conditions that have run out before this turn."""
        return replace(self, conditions=lasting(self.conditions, turn))


@dataclass(frozen=True, slots=True)
class TypedState:
    """A state as the GM types it. None leaves that part as it is."""

    place: str | None = None
    carrying: str | None = None
    conditions: str | None = None


@dataclass(frozen=True, slots=True)
class PlaceReminder:
    """A line of the GM's notes on a place that is to head a later turn."""

    turn: int
    text: str


def cleared(typed: str) -> str:
    """Return the text, or nothing if it is the dash that clears, whichever dash a phone has put."""
    return "" if typed.strip() in (CLEAR, "−", "–", "—") else typed
