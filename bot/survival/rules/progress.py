"""The progress of a game: its phases, its clock and its endings."""

from datetime import timedelta
from enum import StrEnum

HOURS_A_DAY = 24
LAST_TURN = 72
FEWEST_TURNS = 6
"""A game can be created shorter than the rulebook's, down to this."""
FEWEST_PLAYERS, MOST_PLAYERS = 2, 25
LONGEST_TURN_HOURS = 24 * 30
IDLE_LOBBY, IDLE_WARNING = timedelta(days=60), timedelta(days=7)
"""How long a lobby stays open with nothing happening in it, and how long before its close that is announced."""
SMALL_TABLE = 6
"""Computer players bring a game up to this many, unless its host gives their number."""
MEMBERS_HOUR = timedelta(hours=1)
"""Without Manage Events: how long a lobby with no start time stays open, and one member can keep a channel."""


class Phase(StrEnum):
    """Where a game stands. Every turn is first acting, then rolled."""

    LOBBY = "lobby"
    ACTING = "acting"
    ROLLED = "rolled"
    ENDED = "ended"

    @property
    def running(self) -> bool:
        """Whether the game has started and not ended."""
        return self in (Phase.ACTING, Phase.ROLLED)


class Status(StrEnum):
    SEATED = "seated"
    SUBMITTED = "submitted"
    APPROVED = "approved"
    ALIVE = "alive"
    DEAD = "dead"


class Starts(StrEnum):
    """What starts a game, besides its GM or host."""

    BY_HAND = "by_hand"
    WHEN_FULL = "when_full"
    AT_A_TIME = "at_a_time"


class Ending(StrEnum):
    WINNER = "winner"
    NO_SURVIVORS = "no_survivors"
    EVERYONE_LOSES = "everyone_loses"
    CANCELLED = "cancelled"


def day_and_hour(turn: int) -> tuple[int, int]:
    """Read the clock: turn 1 is day 1, hour 1, and turn 72 is day 3, hour 24."""
    day, hour = divmod(turn - 1, HOURS_A_DAY)
    return day + 1, hour + 1


def next_roll(phase: Phase, turn: int) -> int:
    """Return the first turn whose dice are not yet rolled."""
    return turn if phase is Phase.ACTING else turn + 1


def last_published(ending: Ending | None, turn: int) -> int:
    """Return the last turn whose results the players have. A cancelled game never publishes its last."""
    return turn - 1 if ending in (None, Ending.CANCELLED) else turn


def is_warned_of_the_end(turns: range, last_turn: int) -> bool:
    """Tell whether one of these turns opens with a third of the game, three turns or one turn left."""
    return any(last_turn + 1 - left in turns for left in (last_turn // 3, 3, 1))


def ending(turn: int, survivors: int, last_turn: int = LAST_TURN) -> Ending | None:
    """Return how the game ends once this turn's deaths have happened, or None if it goes on."""
    if survivors == 0:
        return Ending.NO_SURVIVORS
    if survivors == 1:
        return Ending.WINNER
    return Ending.EVERYONE_LOSES if turn >= last_turn else None
