"""What comes of a turn's rolls, in order: fighting, tending, hiding and traps, journeys, searches, and the fire."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from bot.survival.rules.checks import Outcome
from bot.survival.rules.referee import chance, things
from bot.survival.rules.referee.events import Casualty, EventKind, RefereeEvent
from bot.survival.rules.referee.fighting import fight
from bot.survival.rules.referee.forest import Forest, ForestPlace, Trap, find, next_turn
from bot.survival.rules.referee.moves import MOVES, CharacterNumber, Move, Sound
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.referee.turn import RolledChoice, Turn

Step = Callable[[Turn, CharacterNumber], None]


@dataclass(frozen=True, slots=True)
class Aftermath:
    forest: Forest
    events: tuple[RefereeEvent, ...]
    deaths: tuple[Casualty, ...]


def settle(
    forest: Forest, rolls: Mapping[CharacterNumber, RolledChoice], key: bytes, leaving: Collection[CharacterNumber] = ()
) -> Aftermath:
    """Play a turn out. An ambush goes first and then the higher die, and whoever has fallen does nothing more."""
    turn = Turn(forest, rolls, key)
    order = sorted(
        chance.shuffled(key, f"order {forest.turn}", sorted(rolls)),
        key=lambda who: (not forest.bodies[who].ambushes(rolls[who].choice), -rolls[who].die),
    )
    for who in forest.living:
        if who not in rolls:
            turn.come_out(who)
            if who not in leaving:
                turn.record(EventKind.IDLED, who)
    steps = {who: _steps(rolls[who]) for who in order}
    for step in (_vanish, fight, _tend, _hide, _set_trap, _leave, _arrive, _search):
        for who in order:
            if step in steps[who] and turn.bodies[who].alive:
                step(turn, who)
    for who in forest.living:
        if who in leaving and turn.bodies[who].alive:
            turn.record(EventKind.GAVE_UP, who)
            turn.fall(who, None)
    for who in chance.shuffled(key, f"burning {forest.turn}", forest.living):
        _burn(turn, who)
    places = tuple(_after_the_turn(turn, place) for place in turn.places.values())
    after = replace(forest, places=places, bodies=tuple(turn.bodies), tally=dict(turn.tally))
    return Aftermath(next_turn(after, key), tuple(turn.events), tuple(turn.deaths))


def _steps(roll: RolledChoice) -> tuple[Step, ...]:
    match roll.choice.move:
        case Move.STRIKE | Move.SHOOT | Move.CAST | Move.LURE | Move.GUARD:
            return (fight,)
        case Move.TEND:
            return (_tend,)
        case Move.HIDE:
            return (_vanish,) if roll.complete else (_hide,)
        case Move.TRAP:
            return (_set_trap,)
        case Move.GO:
            return (_leave,) if roll.failed else (_leave, _arrive)
        case Move.SEARCH:
            return (_search,)
        case _:
            assert_never(roll.choice.move)


def _after_the_turn(turn: Turn, place: ForestPlace) -> ForestPlace:
    """Give a place its sound, and take away the traps of the dead, since a reveal tells where they were set."""
    made = {
        MOVES[event.move].sound if event.move else Sound.CRY
        for event in turn.events
        if event.place == place.name and event.what in (EventKind.ATTACKED, EventKind.BEATEN, EventKind.TRAPPED)
    }
    traps = tuple(trap for trap in place.traps if turn.bodies[trap.maker].alive)
    return replace(place, sound=next((sound for sound in Sound if sound in made), None), traps=traps)


def _vanish(turn: Turn, who: CharacterNumber) -> None:
    """Hide before any blow can land."""
    _hide(turn, who)


def _hide(turn: Turn, who: CharacterNumber) -> None:
    if turn.rolls[who].failed:
        turn.change(who, hidden=False)
        turn.record(EventKind.FAILED_TO_HIDE, who)
    else:
        turn.record(EventKind.STAYED_HIDDEN if turn.bodies[who].hidden else EventKind.HID, who)
        turn.change(who, hidden=True)


def _tend(turn: Turn, who: CharacterNumber) -> None:
    patient = turn.rolls[who].choice.target
    assert isinstance(patient, int)
    turn.come_out(who)
    if not turn.can_reach(who, patient):
        return
    whom, wounds = None if patient == who else patient, turn.bodies[patient].wounds
    if not wounds:
        turn.record(EventKind.NOTHING_TO_TEND, who, whom=whom)
        return
    healed = min(turn.rolls[who].amount, wounds)
    turn.record(EventKind.TENDED, who, whom=whom, amount=healed)
    turn.change(patient, wounds=wounds - healed)
    if healed:
        turn.use_up(who)


def _set_trap(turn: Turn, who: CharacterNumber) -> None:
    place, wounds = turn.places[turn.bodies[who].place], turn.rolls[who].amount
    turn.come_out(who)
    turn.record(EventKind.SET_TRAP, who, amount=wounds)
    if wounds:
        turn.change_place(place.name, traps=(*place.traps, Trap(who, wounds)))


def _leave(turn: Turn, who: CharacterNumber) -> None:
    goal = str(turn.rolls[who].choice.target)
    if turn.rolls[who].failed:
        turn.come_out(who)
        turn.record(EventKind.LOST_THE_WAY, who, noun=goal)
    else:
        turn.record(EventKind.LEFT, who, noun=goal)
        turn.on_the_way.add(who)


def _arrive(turn: Turn, who: CharacterNumber) -> None:
    roll = turn.rolls[who]
    place = turn.places[str(roll.choice.target)]
    turn.on_the_way.remove(who)
    turn.change(who, place=place.name, hidden=False)
    turn.record(EventKind.ARRIVED, who)
    turn.record(EventKind.LOOKED_AROUND, who, privately=True)
    trap = turn.before.trap_ahead(who, roll.choice)
    if trap is None or not turn.bodies[trap.maker].alive:
        for new in place.traps:
            if new not in turn.before.place(place.name).traps:
                turn.record(EventKind.TRAP_NOT_READY, new.maker, privately=True, whom=who)
        return
    turn.change_place(place.name, traps=tuple(other for other in place.traps if other != trap))
    if roll.outcomes[1] is not Outcome.FAILURE:
        turn.record(EventKind.SPOTTED_TRAP, who)
        return
    wounds = min(trap.wounds, 1) if turn.before.is_groggy else trap.wounds
    turn.record(EventKind.TRAPPED, who, amount=wounds)
    turn.wound(who, wounds, by=trap.maker, unseen=True)
    is_far_off = trap.maker not in turn.present(place.name)
    if is_far_off:
        turn.record(EventKind.TRAP_SPRUNG, trap.maker, privately=True, place=place.name)
    if not turn.bodies[who].alive:
        turn.heal_killer(trap.maker, unseen=is_far_off)


def _search(turn: Turn, who: CharacterNumber) -> None:
    roll, here = turn.rolls[who], turn.bodies[who].place
    turn.come_out(who)
    if roll.failed:
        turn.record(EventKind.SEARCHED_BADLY, who)
        return
    events_before = len(turn.events)
    for thing in turn.places[here].lying:
        if things.is_of_use(thing, turn.bodies[who].carried):
            lying = list(turn.places[here].lying)
            lying.remove(thing)
            turn.change_place(here, lying=tuple(lying))
            has_one = things.of_kind(turn.bodies[who].carried, thing.kind)
            _gain(turn, EventKind.REFILLED if has_one else EventKind.PICKED_UP, who, thing)
    for other in turn.present(here):
        if turn.bodies[other].hidden and turn.rolls[other].choice.move is Move.HIDE:
            turn.change(other, hidden=False)
            turn.record(EventKind.FLUSHED_OUT, who, whom=other)
    wanted = [kind for kind in ThingKind if not things.of_kind(turn.bodies[who].carried, kind)]
    if roll.complete and wanted:
        _gain(turn, EventKind.FOUND, who, find(turn.key, f"find {turn.before.turn} {who}", wanted))
    if turn.present(here) == [who]:
        _track(turn, who)
    if len(turn.events) == events_before:
        turn.record(EventKind.FOUND_NOTHING, who)


def _gain(turn: Turn, how: EventKind, who: CharacterNumber, thing: things.Thing) -> None:
    turn.change(who, carried=things.with_added(turn.bodies[who].carried, thing))
    turn.record(how, who, noun=thing.noun)


def _track(turn: Turn, who: CharacterNumber) -> None:
    in_the_open = {body.place for body in turn.bodies if body.alive and not body.hidden}
    in_reach = {name for name in in_the_open if not turn.places[name].is_burning(turn.before.turn + 1)}
    if elsewhere := sorted(in_reach - {turn.bodies[who].place}):
        place = chance.pick(turn.key, f"tracks {turn.before.turn} {who}", elsewhere)
        turn.change(who, tracks_to=place)
        turn.record(EventKind.FOUND_TRACKS, who, privately=True, noun=place)


def _burn(turn: Turn, who: CharacterNumber) -> None:
    if turn.bodies[who].alive and turn.places[turn.bodies[who].place].is_burning(turn.before.turn):
        turn.record(EventKind.BURNED, who, amount=1)
        turn.wound(who, 1)
