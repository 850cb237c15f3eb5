"""The moves, in one table: how each is stored, named and rolled, and which beats which."""

from dataclasses import dataclass
from enum import StrEnum

from bot.language import Text
from bot.survival.rules.checks import MAGIC, Outcome, StatsUsed
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stat

CharacterNumber = int
"""A character's number in the forest. The game key deals these, so they tell nothing of who plays whom."""
Target = CharacterNumber | str | None
"""A character, the id of a place, or nothing."""
BEFORE_WORDS = ": "
"""In a stored action, it parts the move from the player's own words."""


class Move(StrEnum):
    GO = "go"
    HIDE = "hide"
    SEARCH = "search"
    TRAP = "trap"
    STRIKE = "strike"
    SHOOT = "shoot"
    CAST = "cast"
    TEND = "tend"
    LURE = "lure"
    GUARD = "guard"

    @property
    def at_someone(self) -> "Move":
        """The move that this one is when it has a character as its target: a trap is then a lure."""
        return Move.LURE if self is Move.TRAP else self


class Way(StrEnum):
    """The three ways to fight."""

    ATTACK = "attack"
    LURE = "lure"
    GUARD = "guard"


BEATS = {Way.ATTACK: Way.LURE, Way.LURE: Way.GUARD, Way.GUARD: Way.ATTACK}
"""Which way wins, when two characters aim at each other."""


class Sound(StrEnum):
    """The sounds that are heard all over the forest, the loudest first."""

    MAGIC = "magic"
    SHOT = "shot"
    FIGHT = "fight"
    CRY = "cry"


@dataclass(frozen=True, slots=True)
class MoveRule:
    action: str
    """What is stored and revealed. It never changes and is never translated, since a die's nonce is made from it."""
    label: Text
    good_for: Text
    stats: StatsUsed
    difficulty: int
    aimed: Text | None = None
    """The label, with the name of its target."""
    way: Way | None = None
    uses: ThingKind | None = None
    help: int = 0
    """What the thing that it uses adds to the difficulty."""
    resisted_by: Stat | None = None
    """Half of this stat of the rival's is taken off the difficulty."""
    complete: int = 2
    sound: Sound = Sound.FIGHT

    def amount(self, outcome: Outcome) -> int:
        """Return how many wounds an outcome deals, or heals."""
        return {Outcome.FAILURE: 0, Outcome.MODERATE: 1, Outcome.COMPLETE: self.complete}[outcome]


MOVES = {
    Move.STRIKE: MoveRule(
        action="Strike",
        label=Text("Strike"),
        aimed=Text("Strike {name}"),
        good_for=Text("**Strike** attacks at close range."),
        way=Way.ATTACK,
        stats=(Stat.STRENGTH.value,),
        difficulty=-2,
        uses=ThingKind.WEAPON,
        help=+3,
        resisted_by=Stat.FINESSE,
    ),
    Move.SHOOT: MoveRule(
        action="Shoot",
        label=Text("Shoot"),
        aimed=Text("Shoot {name}"),
        good_for=Text("**Shoot** attacks, and spends a shot."),
        way=Way.ATTACK,
        stats=(Stat.FINESSE.value,),
        difficulty=0,
        uses=ThingKind.RANGED,
        resisted_by=Stat.CHARISMA,
        sound=Sound.SHOT,
    ),
    Move.CAST: MoveRule(
        action="Cast",
        # For translators: To cast a spell.
        label=Text("Cast"),
        aimed=Text("Cast at {name}"),
        good_for=Text("**Cast** attacks hard, but can backfire."),
        way=Way.ATTACK,
        stats=(MAGIC,),
        difficulty=-4,
        resisted_by=Stat.CHARISMA,
        complete=3,
        sound=Sound.MAGIC,
    ),
    Move.LURE: MoveRule(
        action="Lure into a trap",
        label=Text("Lure"),
        aimed=Text("Lure {name}"),
        good_for=Text("**Lure** wounds by a trick."),
        way=Way.LURE,
        stats=(Stat.FINESSE.value, Stat.INTELLECT.value),
        difficulty=+2,
        uses=ThingKind.TOOL,
        help=+2,
        resisted_by=Stat.INTELLECT,
    ),
    Move.GUARD: MoveRule(
        action="Guard",
        # For translators: To defend yourself against one rival.
        label=Text("Guard"),
        aimed=Text("Guard against {name}"),
        good_for=Text("**Guard** stops an attack, and hits back."),
        way=Way.GUARD,
        stats=(Stat.STRENGTH.value, Stat.CHARISMA.value),
        difficulty=+1,
        resisted_by=Stat.CHARISMA,
    ),
    Move.TRAP: MoveRule(
        action="Set a trap",
        label=Text("Set trap"),
        good_for=Text("**Set trap** hurts arrivals, from next turn."),
        stats=(Stat.INTELLECT.value,),
        difficulty=-1,
        uses=ThingKind.TOOL,
        help=+2,
    ),
    Move.HIDE: MoveRule(
        action="Hide",
        label=Text("Hide"),
        good_for=Text("**Hide** lasts one turn, for an ambush."),
        stats=(Stat.FINESSE.value,),
        difficulty=0,
    ),
    Move.SEARCH: MoveRule(
        action="Search",
        label=Text("Search"),
        good_for=Text("**Search** finds things, tracks and hiders."),
        stats=(Stat.CHARISMA.value,),
        difficulty=+2,
    ),
    Move.TEND: MoveRule(
        action="Tend",
        # For translators: To treat a wound.
        label=Text("Tend"),
        aimed=Text("Tend {name}"),
        good_for=Text("**Tend** heals wounds."),
        stats=(Stat.INTELLECT.value,),
        difficulty=-4,
        uses=ThingKind.MEDICINE,
        help=+6,
    ),
    Move.GO: MoveRule(
        action="Go to the {place}",
        # For translators: To walk to another place.
        label=Text("Go"),
        good_for=Text("**Go** takes you elsewhere, after any blows have landed."),
        stats=(Stat.FINESSE.value,),
        difficulty=+6,
    ),
}
"""In the order of their buttons."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    target: Target = None

    def __post_init__(self) -> None:
        if self.move is Move.TRAP and self.target is not None:
            object.__setattr__(self, "move", self.move.at_someone)

    @property
    def rule(self) -> MoveRule:
        return MOVES[self.move]

    @property
    def rival(self) -> CharacterNumber | None:
        """Whom it fights, if it is a way to fight."""
        return self.target if isinstance(self.target, int) and MOVES[self.move].way else None


def beats(move: Move, other: Move) -> bool:
    way = MOVES[move].way
    return way is not None and BEATS[way] is MOVES[other].way


def as_action(choice: Choice, words: str = "") -> str:
    """Write the action that is stored. It is revealed, so it names no character."""
    plain = choice.rule.action.format(place=choice.target)
    return f"{plain}{BEFORE_WORDS}{words}" if words else plain


def words_of(action: str) -> str:
    """Return what a player added to their move in their own words, if anything."""
    return action.partition(BEFORE_WORDS)[2]
