"""Which moves a character can make, why another is refused, and what a late character does."""

from collections.abc import Sequence
from typing import assert_never

from bot.errors import Refusal
from bot.language import Text
from bot.survival.rules.referee import chance, things
from bot.survival.rules.referee.forest import Forest
from bot.survival.rules.referee.moves import MOVES, CharacterNumber, Choice, Move, Target
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stats

TURNS_ON_INSTINCT = 2
"""How many turns in a row a player can miss before they are away."""


def possible(forest: Forest, who: CharacterNumber, stats: Stats) -> list[Choice]:
    """Return all that a character can do. It follows from what they know, and so tells them nothing more."""
    seen = forest.seen_by(who)
    return [Choice(move, target) for move in MOVES for target in _targets(move, forest, who, stats, seen)]


def choose(forest: Forest, who: CharacterNumber, stats: Stats, wanted: Choice, key: bytes) -> Choice:
    """Return the choice, with a target if it needs one, or refuse it and say why."""
    every = possible(forest, who, stats)
    if wanted in every:
        return wanted
    if wanted.target is None and (choices := [choice for choice in every if choice.move is wanted.move.at_someone]):
        if wanted.move is Move.GO:
            return _to_safety(forest, who, choices, key)
        if wanted.move is Move.GUARD:
            return _guard(forest, who, choices)
        if wanted.move is not Move.TEND:
            return max(choices, key=lambda choice: forest.bodies[choice.rival or 0].wounds)
        if Choice(Move.TEND, who) in choices:
            return Choice(Move.TEND, who)
    raise Refusal(_why_not(forest, who, stats, wanted))


def on_instinct(forest: Forest, who: CharacterNumber, stats: Stats, key: bytes) -> Choice | None:
    """Choose for a late character: run from a fire, or else guard, or else hide."""
    choices = possible(forest, who, stats)
    if forest.place(forest.bodies[who].place).is_burning(forest.turn):
        return _to_safety(forest, who, [choice for choice in choices if choice.move is Move.GO], key)
    if guards := [choice for choice in choices if choice.move is Move.GUARD]:
        return _guard(forest, who, guards)
    return Choice(Move.HIDE) if Choice(Move.HIDE) in choices else None


def _targets(
    move: Move, forest: Forest, who: CharacterNumber, stats: Stats, seen: list[CharacterNumber]
) -> Sequence[Target]:
    body = forest.bodies[who]
    match move:
        case Move.STRIKE | Move.LURE:
            return seen
        case Move.SHOOT:
            return seen if things.of_kind(body.carried, ThingKind.RANGED) else []
        case Move.CAST:
            return seen if stats.lunacy else []
        case Move.GUARD:
            return [] if body.hidden else seen
        case Move.TRAP:
            return [] if forest.place(body.place).has_trap_of(who) or forest.refuge else [None]
        case Move.HIDE:
            return [] if seen or forest.is_lit_up(body.place) else [None]
        case Move.SEARCH:
            return [None]
        case Move.TEND:
            return [patient for patient in (who, *seen) if forest.bodies[patient].wounds]
        case Move.GO:
            return [each.name for each in forest.places if each.name != body.place and not each.is_burning(forest.turn)]
        case _:
            assert_never(move)


def _to_safety(forest: Forest, who: CharacterNumber, ways: Sequence[Choice], key: bytes) -> Choice:
    safe = [way for way in ways if forest.place(str(way.target)).burns_on is None]
    return chance.pick(key, f"way {forest.turn} {who}", safe or ways)


def _guard(forest: Forest, who: CharacterNumber, guards: Sequence[Choice]) -> Choice:
    """Return the guard against the last rival who aimed at this character or, with them out of sight, another."""
    return max(guards, key=lambda guard: guard.target == forest.bodies[who].last_enemy)


def _why_not(forest: Forest, who: CharacterNumber, stats: Stats, wanted: Choice) -> Text:
    body, seen = forest.bodies[who], forest.seen_by(who)
    match wanted.move, wanted.target:
        case Move.HIDE, int() | str():
            return Text("You can only hide where you are, so that takes no target. Leave the target out.")
        case Move.SEARCH, int() | str():
            return Text("You can only search where you are, so that takes no target. Leave the target out.")
        case Move.HIDE, _ if seen:
            return Text("You cannot hide with someone in sight. Choose another move.")
        case Move.HIDE, _:
            return Text("There is no cover left here, so nobody can hide. Choose another move.")
        case Move.GUARD, _ if body.hidden:
            return Text("You are hidden, so there is nobody to guard against. Choose another move.")
        case Move.GUARD, _ if not seen:
            return Text("You see nobody here, so there is nobody to guard against. Choose another move.")
        case Move.GO, _ if body.place == forest.refuge:
            return Text("Nowhere else is safe, so there is nowhere to go. Choose another move.")
        case Move.GO, body.place:
            return Text("You are there already. Pick another place.")
        case Move.GO, str(name) if any(place.name == name for place in forest.places):
            return Text("That place is no longer safe. Pick another.")
        case Move.GO, _:
            return Text("This game has no such place. Pick one from the list.")
        case Move.SHOOT, _ if not things.of_kind(body.carried, ThingKind.RANGED):
            return Text("You have nothing to shoot with, or no shots left. Choose another move.")
        case Move.CAST, _ if not stats.lunacy:
            return Text("With Lunacy 0 you have no magic. Choose another move.")
        case Move.TEND, patient if patient in (None, who):
            return Text("You have no wound to tend. Choose another move.")
        case Move.TEND, patient if patient in seen:
            return Text("They have no wound to tend. Choose another move.")
        case Move.TRAP, _ if forest.refuge:
            return Text("With one place left, a trap needs someone in sight to lure into it. Choose another move.")
        case Move.TRAP, _:
            return Text("You have a trap here already, and see nobody to lure. Choose another move.")
    if seen:  # one answer for a hidden, absent, dead or made-up name, so that it gives none away
        return Text("You see nobody of that name here. Pick someone who is in sight.")
    return Text("You see nobody here. Search for anyone who hides, or go somewhere else.")
