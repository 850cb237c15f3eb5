"""The forest as a turn opens: its places, the fire, and where everyone is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.language import Text
from bot.survival.rules.conditions import EVERY_STAT, Condition, Modifier
from bot.survival.rules.referee import chance, things
from bot.survival.rules.referee.things import Thing, ThingKind

TURNS = 24
FATAL_WOUNDS = 4
WARNING = 2
"""How many turns ahead a fire is announced."""
GROGGY_TURNS = 2
"""For so many turns no attack deals more than one wound, so that whoever wakes beside a killer can get away."""
CRATE_EVERY = 3
WOUNDED = "wounded"

PLACES = {
    "Old Mill": Text("Old Mill"),
    "Black Pond": Text("Black Pond"),
    "Hollow Oak": Text("Hollow Oak"),
    "Quarry": Text("Quarry"),
    "Chapel": Text("Chapel"),
    "Fern Gully": Text("Fern Gully"),
    "Watchtower": Text("Watchtower"),
    # For translators: A place in the forest, where a river can be crossed.
    "Ford": Text("Ford"),
    "Stone Circle": Text("Stone Circle"),
    "Orchard": Text("Orchard"),
    "Bear Cave": Text("Bear Cave"),
    "Rope Bridge": Text("Rope Bridge"),
    "Marsh": Text("Marsh"),
    "Logging Camp": Text("Logging Camp"),
    "Waterfall": Text("Waterfall"),
    "Graveyard": Text("Graveyard"),
    "Birch Grove": Text("Birch Grove"),
    "Ridge": Text("Ridge"),
    "Wrecked Bus": Text("Wrecked Bus"),
    "Dry Well": Text("Dry Well"),
    "Bramble Maze": Text("Bramble Maze"),
    "Boathouse": Text("Boathouse"),
    "Meadow": Text("Meadow"),
    "Railway Cut": Text("Railway Cut"),
}
"""Each place's id, which is stored, and its name. The map is drawn from the ids in this order."""

CharacterNumber = int
"""A character's number in the forest. The game key deals these, so they tell nothing of who plays whom."""


class Sound(StrEnum):
    """The sounds that are heard all over the forest, the loudest first."""

    MAGIC = "magic"
    SHOT = "shot"
    FIGHT = "fight"
    CRY = "cry"


@dataclass(frozen=True, slots=True)
class Trap:
    """A trap that waits for whoever arrives, other than its maker."""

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

    @property
    def alive(self) -> bool:
        return self.wounds < FATAL_WOUNDS

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """What their wounds do to a roll: −1 for every two."""
        penalty = self.wounds // 2
        return (Condition(WOUNDED, (Modifier(EVERY_STAT, -penalty),)),) if penalty else ()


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
    """How often each character has done each thing."""

    @property
    def living(self) -> list[CharacterNumber]:
        return [who for who, body in enumerate(self.bodies) if body.alive]

    @property
    def refuge(self) -> str | None:
        """The one place that is left, once all the others burn. Nobody can hide there."""
        left = [place.name for place in self.places if not place.is_burning(self.turn)]
        return left[0] if len(left) == 1 else None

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
    """Draw the map, with three places for every four characters, and spread the characters over it."""
    names = chance.shuffled(key, "map", PLACES)[: max(3, round(len(gifts) * 3 / 4))]
    bodies = tuple(Body(names[who % len(names)], (gift,)) for who, gift in enumerate(gifts))
    return next_turn(Forest(0, last_turn, tuple(map(ForestPlace, sorted(names))), bodies), key)


def next_turn(forest: Forest, key: bytes) -> Forest:
    """Open the next turn: announce the fires that are near, and perhaps drop a crate.

    Which place burns is drawn only as it is announced, so a new key changes nothing that anyone has been told.
    """
    turn, places = forest.turn + 1, {place.name: place for place in forest.places}
    safe = [name for name in places if places[name].burns_on is None]
    to_spare = 1 + sum(burns_on > turn + WARNING for burns_on in fire_turns(len(places), forest.last_turn))
    is_lull = turn > 1 and not any(place.sound for place in forest.places)
    if is_lull and len(safe) > max(len(forest.living), 1):  # or the last few would wander for many turns
        to_spare = min(to_spare, len(safe) - 1)
    while len(safe) > to_spare:
        safe.remove(name := chance.pick(key, f"fire {len(safe)}", safe))
        places[name] = replace(places[name], burns_on=turn + WARNING)
    crate = chance.pick(key, f"crate {turn}", safe) if turn % CRATE_EVERY == 0 and len(safe) > 1 else None
    if crate:
        packed = (
            find(key, f"crate {turn}", [ThingKind.MEDICINE]),
            find(key, f"crate {turn}", [ThingKind.WEAPON, ThingKind.RANGED]),
        )
        places[crate] = replace(places[crate], lying=(*places[crate].lying, *packed))
    forest = replace(forest, turn=turn, places=tuple(places.values()), crate=crate)
    if refuge := forest.refuge:
        bodies = (replace(body, hidden=False) if body.place == refuge else body for body in forest.bodies)
        forest = replace(forest, bodies=tuple(bodies))
    return forest


def fire_turns(places: int, last_turn: int) -> list[int]:
    """Return the turn by which each fire starts, evenly spread so that one place is left for the game's last third."""
    last_fire, fires = last_turn - last_turn // 3 + 1, places - 1
    return [last_fire - (last_fire - WARNING - 1) * later // fires for later in reversed(range(fires))]


def find(key: bytes, question: str, kinds: Sequence[ThingKind]) -> Thing:
    kind = chance.pick(key, f"{question} kind", kinds)
    return things.new(kind, chance.pick(key, f"{question} noun", things.FINDS[kind]))
