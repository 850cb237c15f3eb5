"""What one character knows, and what everyone does. Nothing else of the forest reaches a player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.survival.rules.checks import SKILLS
from bot.survival.rules.referee import choices
from bot.survival.rules.referee.events import RefereeEvent
from bot.survival.rules.referee.forest import Body, Forest
from bot.survival.rules.referee.moves import CharacterNumber, Choice, Move, Sound
from bot.survival.rules.referee.odds import Attempt
from bot.survival.rules.referee.things import Thing, ThingKind
from bot.survival.rules.stats import Stat, Stats

STRIKING = 3
"""From this value up, a character's best stat shows in their looks."""


@dataclass(frozen=True, slots=True)
class Landmark:
    """A place as everyone knows it."""

    name: str
    burns_on: int | None
    sound: Sound | None = None
    """What was heard from it last turn."""
    crate: bool = False

    def is_burning(self, turn: int) -> bool:
        return self.burns_on is not None and self.burns_on <= turn


@dataclass(frozen=True, slots=True)
class Figure:
    """Someone in sight."""

    who: CharacterNumber
    wounds: int
    arms: tuple[str, ...]
    looks: Stat | None
    last_move: Move | None = None
    aimed_at_you: bool = False
    """Whether their last move had the viewer as its target."""
    aimed_at_other: CharacterNumber | None = None
    """Who else had it, if the viewer sees them too."""
    idled: bool = False


@dataclass(frozen=True, slots=True)
class Situation:
    """What a character knows and can do as a turn opens."""

    who: CharacterNumber
    turn: int
    body: Body
    stats: Stats
    seen: tuple[Figure, ...]
    lying: tuple[Thing, ...]
    """What is here that they could use."""
    has_trap: bool
    landmarks: tuple[Landmark, ...]
    choices: tuple[Choice, ...]
    alive: int = 0
    """How many are alive in the whole game."""

    def landmark(self, name: object) -> Landmark:
        return next(landmark for landmark in self.landmarks if landmark.name == name)

    def figure(self, who: object) -> Figure | None:
        return next((figure for figure in self.seen if figure.who == who), None)

    def attempt(self, choice: Choice) -> Attempt:
        """Return a choice as this character can judge it, with a rival's stats guessed from their looks."""
        rival = self.figure(choice.rival)
        guessed = Stats(**{rival.looks.value: STRIKING + 1}) if rival and rival.looks else Stats()
        return Attempt(choice, self.body, self.stats, guessed, bool(self.lying))


def landmarks(forest: Forest) -> tuple[Landmark, ...]:
    """Return the map, with the fires that are announced and last turn's sounds."""
    return tuple(Landmark(each.name, each.burns_on, each.sound, each.name == forest.crate) for each in forest.places)


def situation(forest: Forest, who: CharacterNumber, stats: Sequence[Stats]) -> Situation:
    """Return what a living character sees and can do. `stats` are everyone's."""
    body = forest.bodies[who]
    place, seen = forest.place(body.place), forest.seen_by(who)
    return Situation(
        who=who,
        turn=forest.turn,
        body=body,
        stats=stats[who],
        seen=tuple(_figure(other, forest.bodies[other], stats[other], who, seen) for other in seen),
        lying=forest.of_use_to(who),
        has_trap=place.has_trap_of(who),
        landmarks=landmarks(forest),
        choices=tuple(choices.possible(forest, who, stats[who])),
        alive=len(forest.living),
    )


def witnessed(events: Iterable[RefereeEvent], who: CharacterNumber) -> tuple[RefereeEvent, ...]:
    """Return the events that a character knows of, with `known_to` emptied, since it lists hidden characters."""
    return tuple(replace(event, known_to=()) for event in events if who in event.known_to)


def _figure(
    who: CharacterNumber, body: Body, stats: Stats, viewer: CharacterNumber, seen: Sequence[CharacterNumber]
) -> Figure:
    best = max(map(Stat, SKILLS), key=lambda stat: stats[stat])
    arms = tuple(thing.noun for thing in body.carried if thing.kind in (ThingKind.WEAPON, ThingKind.RANGED))
    last = body.last_choice
    return Figure(
        who=who,
        wounds=body.wounds,
        arms=arms,
        looks=best if stats[best] >= STRIKING else None,
        last_move=last.move if last else None,
        aimed_at_you=last is not None and last.target == viewer,
        aimed_at_other=next((other for other in seen if last and last.target == other != who), None),
        idled=body.idled,
    )
