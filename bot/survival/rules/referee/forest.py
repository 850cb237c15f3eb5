"""The forest as a turn opens: its places, the fire, and where everyone is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.survival.rules.conditions import EVERY_STAT, Condition, Modifier
from bot.survival.rules.referee import chance, things
from bot.survival.rules.referee.moves import CharacterNumber, Choice, Sound
from bot.survival.rules.referee.things import Thing, ThingKind

TURNS = 24
FATAL_WOUNDS = 4
WARNING = 2
"""How many turns ahead a fire is announced."""
GROGGY_TURNS = 3
"""For so many turns nothing deals more than one wound, so that whoever wakes beside a killer can get away."""
CRATE_EVERY = 3
WOUNDED = "wounded"

PLACES = (
    *("Old Mill", "Black Pond", "Hollow Oak", "Quarry", "Chapel", "Fern Gully", "Watchtower", "Ford"),
    *("Stone Circle", "Orchard", "Bear Cave", "Rope Bridge", "Marsh", "Logging Camp", "Waterfall", "Graveyard"),
    *("Birch Grove", "Ridge", "Wrecked Bus", "Dry Well", "Bramble Maze", "Boathouse", "Meadow", "Railway Cut"),
)
"""The id of each place, which is stored. The map is drawn from them in this order, and the theme has their words."""


@dataclass(frozen=True, slots=True)
class Trap:
    """A trap that waits for whoever arrives, other than its maker. It falls apart when they die."""

    maker: CharacterNumber
    wounds: int


@dataclass(frozen=True, slots=True)
class ForestPlace:
    """A place. `name` is its id in `PLACES`. `burns_on` is set when its fire is announced, and not before."""

    name: str
    burns_on: int | None = None
    traps: tuple[Trap, ...] = ()
    lying: tuple[Thing, ...] = ()
    sound: Sound | None = None
    """What was heard from it last turn."""

    def is_burning(self, turn: int) -> bool:
        return self.burns_on is not None and self.burns_on <= turn

    def has_trap_of(self, who: CharacterNumber) -> bool:
        return any(trap.maker == who for trap in self.traps)


@dataclass(frozen=True, slots=True)
class Body:
    """All that the referee tracks of one character."""

    place: str
    carried: tuple[Thing, ...] = ()
    wounds: int = 0
    hidden: bool = False
    tracks_to: str | None = None
    """Where the tracks lead that they found last turn."""
    last_choice: Choice | None = None
    idled: bool = False
    """Whether they did nothing last turn."""
    last_enemy: CharacterNumber | None = None
    """The last rival who aimed at them."""

    @property
    def alive(self) -> bool:
        return self.wounds < FATAL_WOUNDS

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """What their wounds do to a roll: −1 for every two."""
        penalty = self.wounds // 2
        return (Condition(WOUNDED, (Modifier(EVERY_STAT, -penalty),)),) if penalty else ()

    def ambushes(self, choice: Choice) -> bool:
        return self.hidden and choice.rival is not None


@dataclass(frozen=True, slots=True)
class Forest:
    """Everything about a game with no GM that changes, as one turn opens."""

    turn: int
    last_turn: int
    places: tuple[ForestPlace, ...]
    bodies: tuple[Body, ...]
    crate: str | None = None
    """The place where one has just come down."""
    tally: dict[str, int] = field(default_factory=dict)
    """How often each of the theme's lists of lines has been used."""
    votes: dict[CharacterNumber, str] = field(default_factory=dict)
    """Where each of the dead wants the next crate."""
    crate_was_voted: bool = False

    @property
    def living(self) -> list[CharacterNumber]:
        return [who for who, body in enumerate(self.bodies) if body.alive]

    @property
    def is_groggy(self) -> bool:
        return self.turn <= GROGGY_TURNS

    @property
    def refuge(self) -> str | None:
        """The one place that is left, once all the others burn."""
        left = [place.name for place in self.places if not place.is_burning(self.turn)]
        return left[0] if len(left) == 1 else None

    @property
    def crate_places(self) -> list[str]:
        """Where the next crate could land. No more come once there is only one safe place."""
        safe = [place.name for place in self.places if place.burns_on is None]
        return safe if len(safe) > 1 and self.next_crate_turn <= self.last_turn else []

    @property
    def next_crate_turn(self) -> int:
        return (self.turn // CRATE_EVERY + 1) * CRATE_EVERY

    def is_lit_up(self, name: str) -> bool:
        """Tell whether nobody can hide at a place, because it burns or by next turn is the only one that does not."""
        return self.place(name).is_burning(self.turn) or all(
            place.is_burning(self.turn + 1) for place in self.places if place.name != name
        )

    def of_use_to(self, who: CharacterNumber) -> tuple[Thing, ...]:
        """Return the things that lie where a character is, and that they could use."""
        body = self.bodies[who]
        return tuple(thing for thing in self.place(body.place).lying if things.is_of_use(thing, body.carried))

    def trap_ahead(self, who: CharacterNumber, choice: Choice) -> Trap | None:
        """Return the oldest trap of someone else's at the place that a character is going to."""
        traps = self.place(choice.target).traps if isinstance(choice.target, str) else ()
        return next((trap for trap in traps if trap.maker != who), None)

    def place(self, name: str) -> ForestPlace:
        return next(place for place in self.places if place.name == name)

    def seen_by(self, who: CharacterNumber) -> list[CharacterNumber]:
        """Return the others at a character's place who are not hidden."""
        here = self.bodies[who].place
        return [
            other
            for other, body in enumerate(self.bodies)
            if other != who and body.place == here and body.alive and not body.hidden
        ]


def plant(key: bytes, gifts: Sequence[Thing], last_turn: int = TURNS) -> Forest:
    """Draw the map, with a place for every two characters, and wake them in pairs. An odd one joins the last pair."""
    names = chance.shuffled(key, "map", PLACES)[: max(3, _pairs(len(gifts)))]
    last_pair = len(gifts) // 2 - 1
    bodies = tuple(Body(names[min(who // 2, last_pair)], (gift,)) for who, gift in enumerate(gifts))
    return next_turn(Forest(0, last_turn, tuple(map(ForestPlace, sorted(names))), bodies), key)


def next_turn(forest: Forest, key: bytes) -> Forest:
    """Open the next turn: announce the fires that are near, and perhaps drop a crate.

    Which place burns is drawn only as it is announced, so a new key changes nothing that anyone has been told.
    """
    turn, places = forest.turn + 1, {place.name: place for place in forest.places}
    safe = [name for name in places if places[name].burns_on is None]
    to_spare = 1 + sum(burns_on > turn + WARNING for burns_on in fire_turns(len(places), forest.last_turn))
    to_spare = min(to_spare, max(_pairs(len(forest.living)), 1))
    while len(safe) > to_spare:
        safe.remove(name := chance.pick(key, f"fire {len(safe)}", safe))
        places[name] = replace(places[name], burns_on=turn + WARNING)
    forest = replace(forest, turn=turn, places=tuple(places.values()), crate=None, crate_was_voted=False)
    return _with_crate(forest, key, safe) if turn % CRATE_EVERY == 0 and len(safe) > 1 else forest


def _with_crate(forest: Forest, key: bytes, safe: list[str]) -> Forest:
    """Drop a crate at the safe place with the most votes. The key settles a tie."""
    question, votes = f"crate {forest.turn}", Counter(forest.votes.values())
    most = max(votes[name] for name in safe)
    crate = chance.pick(key, question, [name for name in safe if votes[name] == most])
    packed = (find(key, question, [ThingKind.MEDICINE]), find(key, question, [ThingKind.WEAPON, ThingKind.RANGED]))
    places = (replace(each, lying=(*each.lying, *packed)) if each.name == crate else each for each in forest.places)
    return replace(forest, places=tuple(places), crate=crate, votes={}, crate_was_voted=most > 0)


def _pairs(characters: int) -> int:
    return (characters + 1) // 2


def fire_turns(places: int, last_turn: int) -> list[int]:
    """Return the turn by which each fire starts, evenly spread so that one place is left for the game's last third."""
    last_fire, fires = last_turn - last_turn // 3 + 1, places - 1
    return [last_fire - (last_fire - WARNING - 1) * later // fires for later in reversed(range(fires))]


def find(key: bytes, question: str, kinds: Sequence[ThingKind]) -> Thing:
    kind = chance.pick(key, f"{question} kind", kinds)
    return things.new(kind, chance.pick(key, f"{question} noun", things.FINDS[kind]))
