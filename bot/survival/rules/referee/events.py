"""What can happen in a turn. These are stored, and worded only when they are shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.survival.rules.referee.moves import CharacterNumber, Move
from bot.survival.rules.referee.odds import Reasons


class EventKind(StrEnum):
    """What an event is. `who` did it or suffered it, and `whom` is the other character in it."""

    TRIED = "tried"
    """A character's own move, with what helped and hindered it. It has no line."""
    SPRANG = "sprang"
    """Came out of hiding to attack."""
    CAME_OUT = "came_out"
    """Came out of hiding to do something else."""
    ATTACKED = "attacked"
    """Aimed a blow, in any of the three ways to fight."""
    BEATEN = "beaten"
    """Their way to fight lost to the `answer`."""
    GUARDED_IN_VAIN = "guarded_in_vain"
    TOO_LATE = "too_late"
    """Their target had fallen already."""
    LOST_SIGHT = "lost_sight"
    """Their target had vanished."""
    BACKFIRED = "backfired"
    RAN_OUT = "ran_out"
    """Spent their last shot, or the last of their medicine."""
    HID = "hid"
    STAYED_HIDDEN = "stayed_hidden"
    FAILED_TO_HIDE = "failed_to_hide"
    TENDED = "tended"
    NOTHING_TO_TEND = "nothing_to_tend"
    SET_TRAP = "set_trap"
    TRAP_NOT_READY = "trap_not_ready"
    """Someone arrived on the turn that it was set."""
    LEFT = "left"
    ARRIVED = "arrived"
    LOOKED_AROUND = "looked_around"
    LOST_THE_WAY = "lost_the_way"
    TURNED_BACK = "turned_back"
    """Only turns that were played under release 1.2 have it. It is told as a lost way."""
    SPOTTED_TRAP = "spotted_trap"
    TRAPPED = "trapped"
    TRAP_SPRUNG = "trap_sprung"
    """What a trap's maker hears from afar."""
    FLUSHED_OUT = "flushed_out"
    PICKED_UP = "picked_up"
    REFILLED = "refilled"
    """Picked up a thing of a kind that they carry, for its shots or uses."""
    FOUND = "found"
    FOUND_TRACKS = "found_tracks"
    FOUND_NOTHING = "found_nothing"
    SEARCHED_BADLY = "searched_badly"
    BURNED = "burned"
    IDLED = "idled"
    KILLED = "killed"
    RECOVERED = "recovered"
    """A kill healed their wounds."""
    DIED = "died"
    GAVE_UP = "gave_up"


class Edge(StrEnum):
    """Why a blow dealt more or less than its outcome says."""

    WON = "won"
    TURNED_BACK = "turned_back"
    GROGGY = "groggy"


AT_A_TRAP = (EventKind.SPOTTED_TRAP, EventKind.TRAPPED)
"""The two results of the roll to spot a trap. After either, the trap is gone."""
DEATHS = (EventKind.KILLED, EventKind.DIED, EventKind.GAVE_UP)
NOT_A_MOVE = (
    *(EventKind.TRAP_SPRUNG, EventKind.BURNED, EventKind.IDLED),
    *(EventKind.RECOVERED, EventKind.DIED, EventKind.GAVE_UP, EventKind.TRIED),
)
"""The events that do not show `who` making their move."""
_IN_VAIN = (
    *(EventKind.BEATEN, EventKind.GUARDED_IN_VAIN, EventKind.TOO_LATE),
    *(EventKind.LOST_SIGHT, EventKind.NOTHING_TO_TEND),
)
_FOLLOWING = (
    *(EventKind.KILLED, EventKind.DIED, EventKind.BACKFIRED, EventKind.RAN_OUT),
    *(EventKind.RECOVERED, EventKind.LOOKED_AROUND, *AT_A_TRAP),
)
_LEADING = (EventKind.SPRANG, EventKind.BEATEN)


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
    """How often its list of lines had been used before in the game."""
    answer: Move | None = None
    edge: Edge | None = None
    fatal: bool = False
    reasons: Reasons | None = None

    def __post_init__(self) -> None:
        if self.move is Move.TRAP and self.whom is not None:
            object.__setattr__(self, "move", self.move.at_someone)

    @property
    def characters(self) -> set[CharacterNumber]:
        return {self.who, self.target}

    @property
    def target(self) -> CharacterNumber:
        """Whom it is aimed at, or else whom it befalls."""
        return self.who if self.whom is None else self.whom

    @property
    def dead(self) -> CharacterNumber | None:
        """Whose death it is, if it is one."""
        return self.target if self.what in DEATHS else None

    @property
    def lines(self) -> str:
        """The name of the theme's list of lines that tell it."""
        size = "fatal" if self.fatal else ("miss", "hit", "heavy")[min(self.amount, 2)]
        match self.what:
            case EventKind.ATTACKED:
                return f"{'fists' if self.move is Move.STRIKE and not self.noun else self.move}_{size}"
            case EventKind.BEATEN | EventKind.RAN_OUT:
                return f"{self.move}_{self.what}"
            case EventKind.SET_TRAP:
                return f"trap_{size}"
            case EventKind.TENDED:
                return f"{'tend' if self.whom is None else 'tend_other'}_{size}"
            case EventKind.LOOKED_AROUND:
                return self.place
            case EventKind.TURNED_BACK:
                return EventKind.LOST_THE_WAY.value
        return self.what.value


@dataclass(frozen=True, slots=True)
class Casualty:
    who: CharacterNumber
    killer: CharacterNumber | None


def die_counted(events: Iterable[RefereeEvent], who: CharacterNumber) -> bool:
    """Tell whether a character lived to make their move, and its roll then decided anything."""
    own = [event.what for event in events if event.who == who and event.what not in NOT_A_MOVE]
    return bool(own) and not any(what in _IN_VAIN for what in own)


def passages(events: Iterable[RefereeEvent]) -> list[list[RefereeEvent]]:
    """Group each event with those that carry on from it, such as an ambush, its blow and the death."""
    grouped: list[list[RefereeEvent]] = []
    for event in events:
        if grouped and (event.what in _FOLLOWING or grouped[-1][-1].what in _LEADING):
            grouped[-1].append(event)
        else:
            grouped.append([event])
    return grouped
