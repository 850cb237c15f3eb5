"""What can happen in a turn. These are stored, and worded only when they are shown."""

from dataclasses import dataclass
from enum import StrEnum

from bot.survival.rules.referee.forest import CharacterNumber
from bot.survival.rules.referee.moves import Move


class EventKind(StrEnum):
    """What an event is. `who` did it or suffered it, and `whom` is the other character in it."""

    SPRANG = "sprang"
    """Came out of hiding to attack."""
    ATTACKED = "attacked"
    TOO_LATE = "too_late"
    """Their victim had fallen already."""
    LOST_SIGHT = "lost_sight"
    """Their victim had vanished."""
    BACKFIRED = "backfired"
    HID = "hid"
    STAYED_HIDDEN = "stayed_hidden"
    FAILED_TO_HIDE = "failed_to_hide"
    TENDED = "tended"
    SET_TRAP = "set_trap"
    LEFT = "left"
    ARRIVED = "arrived"
    LOST_THE_WAY = "lost_the_way"
    TURNED_BACK = "turned_back"
    """Did not arrive, but came near enough to see a trap."""
    SPOTTED_TRAP = "spotted_trap"
    TRAPPED = "trapped"
    TRAP_SPRUNG = "trap_sprung"
    """What a trap's maker hears from afar."""
    FLUSHED_OUT = "flushed_out"
    PICKED_UP = "picked_up"
    FOUND = "found"
    FOUND_TRACKS = "found_tracks"
    FOUND_NOTHING = "found_nothing"
    SEARCHED_BADLY = "searched_badly"
    BURNED = "burned"
    IDLED = "idled"
    KILLED = "killed"
    DIED = "died"
    GAVE_UP = "gave_up"


AT_A_TRAP = (EventKind.SPOTTED_TRAP, EventKind.TRAPPED)
"""The two results of the roll to spot a trap. After either, the trap is gone."""


@dataclass(frozen=True, slots=True)
class RefereeEvent:
    """One thing that happened, and the characters who know of it."""

    what: EventKind
    who: CharacterNumber
    place: str
    known_to: tuple[CharacterNumber, ...] = ()
    whom: CharacterNumber | None = None
    move: Move | None = None
    amount: int = 0
    """Wounds dealt, healed, or waiting in a trap."""
    noun: str = ""
    """The id of the thing that was used or found, or of the place that they set out for."""
    nth: int = 0
    """How often `who` had done the same before, so that a repeat can be worded differently."""


@dataclass(frozen=True, slots=True)
class Casualty:
    who: CharacterNumber
    killer: CharacterNumber | None
