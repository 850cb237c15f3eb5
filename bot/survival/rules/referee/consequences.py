"""What comes of a turn's rolls, in order: attacks, tending, hiding and traps, journeys, searches, and the fire."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.survival.rules.checks import Outcome
from bot.survival.rules.referee import chance, moves, things
from bot.survival.rules.referee.events import Casualty, EventKind, RefereeEvent
from bot.survival.rules.referee.forest import (
    FATAL_WOUNDS,
    GROGGY_TURNS,
    CharacterNumber,
    Forest,
    Sound,
    Trap,
    find,
    next_turn,
)
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.things import ThingKind


@dataclass(frozen=True, slots=True)
class RolledChoice:
    """A choice with its die, and the outcome of each part of its ruling."""

    choice: Choice
    die: int
    outcomes: tuple[Outcome, ...]

    @property
    def failed(self) -> bool:
        return self.outcomes[0] is Outcome.FAILURE

    @property
    def complete(self) -> bool:
        return self.outcomes[0] is Outcome.COMPLETE

    @property
    def amount(self) -> int:
        """The wounds that it deals or heals."""
        return moves.rule_for(self.choice).amount(self.outcomes[0])


@dataclass(frozen=True, slots=True)
class Aftermath:
    forest: Forest
    events: tuple[RefereeEvent, ...]
    deaths: tuple[Casualty, ...]


def settle(
    forest: Forest, rolls: Mapping[CharacterNumber, RolledChoice], key: bytes, leaving: Collection[CharacterNumber] = ()
) -> Aftermath:
    """Play a turn out. An ambush goes first and then the higher die, and whoever has fallen does nothing more."""
    turn = _Turn(forest, key)
    order = sorted(
        chance.shuffled(key, f"order {forest.turn}", sorted(rolls)),
        key=lambda who: (not moves.is_ambush(rolls[who].choice, forest.bodies[who]), -rolls[who].die),
    )
    for who in forest.living:
        if who not in rolls and who not in leaving:
            turn.record(EventKind.IDLED, who, privately=True)
    for step in (turn.vanish, turn.attack, turn.tend, turn.hide, turn.set_trap, turn.leave, turn.arrive, turn.search):
        for who in order:
            if turn.bodies[who].alive:
                step(who, rolls[who])
    for who in forest.living:
        if who in leaving and turn.bodies[who].alive:
            turn.record(EventKind.GAVE_UP, who)
            turn.fall(who, None)
    for who in chance.shuffled(key, f"burning {forest.turn}", forest.living):
        turn.burn(who)
    places = (replace(place, sound=_sound_from(name, turn.events)) for name, place in turn.places.items())
    after = replace(forest, places=tuple(places), bodies=tuple(turn.bodies), tally=dict(turn.tally))
    return Aftermath(next_turn(after, key), tuple(turn.events), tuple(turn.deaths))


def _sound_from(place: str, events: list[RefereeEvent]) -> Sound | None:
    of_attacks = {Move.CAST: Sound.MAGIC, Move.SHOOT: Sound.SHOT}
    made = {
        of_attacks.get(event.move, Sound.FIGHT) if event.move else Sound.CRY
        for event in events
        if event.place == place and event.what in (EventKind.ATTACKED, EventKind.TRAPPED)
    }
    return next((sound for sound in Sound if sound in made), None)


class _Turn:
    """A turn that is being played out. Each step does nothing for a roll of another move."""

    def __init__(self, forest: Forest, key: bytes) -> None:
        self.before, self.key = forest, key
        self.bodies = [replace(body, tracks_to=None) if body.tracks_to else body for body in forest.bodies]
        self.tally = Counter(forest.tally)
        self.places = {place.name: place for place in forest.places}
        self.on_the_way: set[CharacterNumber] = set()
        self.events: list[RefereeEvent] = []
        self.deaths: list[Casualty] = []

    def vanish(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if roll.choice.move is Move.HIDE and roll.complete and not self.bodies[who].hidden:
            self.record(EventKind.HID, who)
            self.change(who, hidden=True)

    def attack(self, who: CharacterNumber, roll: RolledChoice) -> None:
        move, victim = roll.choice.move, roll.choice.victim
        if victim is None:
            return
        if not self.bodies[victim].alive or self.bodies[victim].hidden:
            missed = EventKind.LOST_SIGHT if self.bodies[victim].alive else EventKind.TOO_LATE
            self.record(missed, who, whom=victim)
            return
        if self.bodies[who].hidden:
            self.change(who, hidden=False)
            self.record(EventKind.SPRANG, who, whom=victim)
        wounds = min(roll.amount, 1) if self.before.turn <= GROGGY_TURNS else roll.amount
        kind = {Move.STRIKE: ThingKind.WEAPON, Move.SHOOT: ThingKind.RANGED}.get(move)
        self.record(EventKind.ATTACKED, who, whom=victim, move=move, amount=wounds, noun=self.use(who, kind))
        self.wound(victim, wounds, by=who)
        if move is Move.CAST and roll.failed:
            self.record(EventKind.BACKFIRED, who, amount=1)
            self.wound(who, 1)

    def tend(self, who: CharacterNumber, roll: RolledChoice) -> None:
        patient = roll.choice.target
        if roll.choice.move is not Move.TEND or not isinstance(patient, int):
            return
        if not self.bodies[patient].alive:
            self.record(EventKind.TOO_LATE, who, whom=patient, move=Move.TEND)
            return
        if patient != who:
            self.change(who, hidden=False)
        healed = min(roll.amount, self.bodies[patient].wounds)
        noun = self.use(who, ThingKind.MEDICINE) if healed else ""
        self.record(EventKind.TENDED, who, whom=None if patient == who else patient, amount=healed, noun=noun)
        self.change(patient, wounds=self.bodies[patient].wounds - healed)

    def hide(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if roll.choice.move is not Move.HIDE:
            return
        if self.before.bodies[who].hidden:
            self.record(EventKind.STAYED_HIDDEN, who)
        elif not roll.complete:
            self.record(EventKind.FAILED_TO_HIDE if roll.failed else EventKind.HID, who)
            self.change(who, hidden=not roll.failed)

    def set_trap(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if roll.choice != Choice(Move.TRAP):
            return
        place = self.places[self.bodies[who].place]
        self.record(EventKind.SET_TRAP, who, privately=True, amount=roll.amount)
        if roll.amount:
            self.places[place.name] = replace(place, traps=(*place.traps, Trap(who, roll.amount)))

    def leave(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if roll.choice.move is not Move.GO:
            return
        goal = str(roll.choice.target)
        if roll.failed:
            saw_trap = moves.trap_ahead(self.before, who, roll.choice)
            self.record(EventKind.TURNED_BACK if saw_trap else EventKind.LOST_THE_WAY, who, privately=True, noun=goal)
        else:
            self.record(EventKind.LEFT, who, noun=goal)
            self.on_the_way.add(who)
        self.change(who, hidden=False)

    def arrive(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if who not in self.on_the_way:
            return
        self.on_the_way.remove(who)
        self.change(who, place=roll.choice.target)
        self.record(EventKind.ARRIVED, who)
        if (trap := moves.trap_ahead(self.before, who, roll.choice)) is None:
            return
        place = self.places[self.bodies[who].place]
        self.places[place.name] = replace(place, traps=tuple(other for other in place.traps if other != trap))
        if roll.outcomes[1] is Outcome.COMPLETE:
            self.record(EventKind.SPOTTED_TRAP, who)
            return
        self.record(EventKind.TRAPPED, who, amount=trap.wounds)
        maker = trap.maker if self.bodies[trap.maker].alive else None
        if maker is not None and maker not in self.present(place.name):
            self.events.append(RefereeEvent(EventKind.TRAP_SPRUNG, maker, place.name, (maker,), nth=self.before.turn))
        self.wound(who, trap.wounds, by=maker, unseen=True)

    def search(self, who: CharacterNumber, roll: RolledChoice) -> None:
        if roll.choice.move is not Move.SEARCH:
            return
        here, events_before = self.bodies[who].place, len(self.events)
        for thing in self.places[here].lying:
            if things.is_of_use(thing, self.bodies[who].carried):
                lying = list(self.places[here].lying)
                lying.remove(thing)
                self.places[here] = replace(self.places[here], lying=tuple(lying))
                self.gain(EventKind.PICKED_UP, who, thing)
        for other in [] if roll.failed else self.present(here):
            if other != who and self.bodies[other].hidden:
                self.change(who, hidden=False)
                self.change(other, hidden=False)
                self.record(EventKind.FLUSHED_OUT, who, whom=other)
        wanted = [kind for kind in ThingKind if not things.of_kind(self.bodies[who].carried, kind)]
        if roll.complete and wanted:
            self.gain(EventKind.FOUND, who, find(self.key, f"find {self.before.turn} {who}", wanted))
        if not roll.failed and self.present(here) == [who]:
            self.track(who)
        if roll.failed or len(self.events) == events_before:
            self.record(EventKind.SEARCHED_BADLY if roll.failed else EventKind.FOUND_NOTHING, who, privately=True)

    def track(self, who: CharacterNumber) -> None:
        in_the_open = {body.place for body in self.bodies if body.alive and not body.hidden}
        in_reach = {name for name in in_the_open if not self.places[name].is_burning(self.before.turn + 1)}
        if elsewhere := sorted(in_reach - {self.bodies[who].place}):
            place = chance.pick(self.key, f"tracks {self.before.turn} {who}", elsewhere)
            self.change(who, tracks_to=place)
            self.record(EventKind.FOUND_TRACKS, who, privately=True, noun=place)

    def burn(self, who: CharacterNumber) -> None:
        if self.bodies[who].alive and self.places[self.bodies[who].place].is_burning(self.before.turn):
            self.change(who, hidden=False)
            self.record(EventKind.BURNED, who, amount=1)
            self.wound(who, 1)

    def wound(
        self, who: CharacterNumber, wounds: int, by: CharacterNumber | None = None, *, unseen: bool = False
    ) -> None:
        if self.bodies[who].wounds + wounds < FATAL_WOUNDS:
            self.change(who, wounds=self.bodies[who].wounds + wounds)
            return
        if by is None or unseen:
            self.record(EventKind.DIED, who)
        else:
            self.record(EventKind.KILLED, by, whom=who)
        self.fall(who, by)

    def fall(self, who: CharacterNumber, killer: CharacterNumber | None) -> None:
        body = self.bodies[who]
        dropped = (replace(thing, is_gift=False) for thing in body.carried)
        self.places[body.place] = replace(self.places[body.place], lying=(*self.places[body.place].lying, *dropped))
        self.change(who, wounds=FATAL_WOUNDS, carried=(), hidden=False)
        self.deaths.append(Casualty(who, killer))

    def use(self, who: CharacterNumber, kind: ThingKind | None) -> str:
        """Spend one use of a character's thing of this kind, and return its noun, or nothing if they have none."""
        thing = things.of_kind(self.bodies[who].carried, kind) if kind else None
        if thing:
            self.change(who, carried=things.with_one_used(self.bodies[who].carried, thing.kind))
        return thing.noun if thing else ""

    def gain(self, how: EventKind, who: CharacterNumber, thing: things.Thing) -> None:
        self.change(who, carried=things.with_added(self.bodies[who].carried, thing))
        self.record(how, who, noun=thing.noun)

    def change(self, who: CharacterNumber, **changes: Any) -> None:
        self.bodies[who] = replace(self.bodies[who], **changes)

    def present(self, place: str) -> list[CharacterNumber]:
        here = (who for who, body in enumerate(self.bodies) if body.alive and body.place == place)
        return [who for who in here if who not in self.on_the_way]

    def record(self, what: EventKind, who: CharacterNumber, *, privately: bool = False, **details: Any) -> None:
        """Record an event. All who are there see it, unless its doer is hidden."""
        body = self.bodies[who]
        known_to = (who,) if privately or body.hidden else tuple(self.present(body.place))
        deed = " ".join(
            str(part) for part in (who, what, details.get("move"), details.get("amount")) if part is not None
        )
        self.events.append(RefereeEvent(what, who, body.place, known_to, nth=self.tally[deed], **details))
        self.tally[deed] += 1
