"""Simulated players, for the balance figures and the demo. Each knows only what a person in that seat would."""

from collections.abc import Callable
from random import Random

from bot.survival.rules import checks
from bot.survival.rules.referee import moves
from bot.survival.rules.referee.forest import FATAL_WOUNDS
from bot.survival.rules.referee.knowledge import Situation
from bot.survival.rules.referee.moves import Choice, Move

Strategy = Callable[[Situation, Random], Choice]


def sensible(now: Situation, luck: Random) -> Choice:
    """Keep out of the fire, attack in the way that suits the sheet, heal when it is quiet, and follow the noise."""
    guess = luck.choice((Move.STRIKE, Move.GUARD, Move.LURE))
    return max(now.choices, key=lambda choice: _worth(now, choice) + _read(now, choice, guess) + luck.random() * 0.4)


def aimless(now: Situation, luck: Random) -> Choice:
    move = luck.choice(sorted({choice.move for choice in now.choices}))
    return luck.choice([choice for choice in now.choices if choice.move is move])


def timid(now: Situation, luck: Random) -> Choice:
    """Only hide and flee, and never attack."""
    ways = [choice for choice in now.choices if choice.move is Move.GO]
    if ways and (_fire_is_near(now, now.body.place) or (now.seen and not now.body.hidden)):
        return luck.choice([way for way in ways if not _fire_is_near(now, way.target)] or ways)
    calm = (Choice(Move.TEND, now.who), Choice(Move.HIDE), Choice(Move.SEARCH))
    return next(choice for choice in calm if choice in now.choices)


def _read(now: Situation, choice: Choice, guess: Move) -> float:
    """Return what a choice gains or loses, if the rival does as guessed."""
    if choice.rival is None or now.body.hidden:
        return 0
    if moves.beats(choice.move, guess):
        return 1.5
    return -1.5 if moves.beats(guess, choice.move) or choice.move is Move.GUARD else 0


def _worth(now: Situation, choice: Choice) -> float:
    body, in_the_open = now.body, bool(now.seen) and not now.body.hidden
    amount, success = _expected(now, choice)
    if victim := now.figure(choice.rival):
        backfire = 1 - success if choice.move is Move.CAST else 0
        return amount - backfire + success * (victim.wounds / FATAL_WOUNDS)
    match choice.move:
        case Move.GO:
            return _worth_of_going(now, choice, in_the_open=in_the_open)
        case Move.TEND if choice.target == now.who:
            return min(amount, body.wounds) * (0.4 + 0.15 * body.wounds if in_the_open else 1.5)
        case Move.SEARCH:
            return (0.6 if in_the_open else 1.2) if now.lying else 0.1 + 0.4 * success * (not now.seen)
        case Move.TRAP:
            return 0 if in_the_open else 0.45 * amount
        case Move.HIDE:
            return 0.1 if body.hidden else 0.55 * success
    return -1


def _worth_of_going(now: Situation, choice: Choice, *, in_the_open: bool) -> float:
    there = now.landmark(choice.target)
    if _fire_is_near(now, there.name):
        return -1
    if _fire_is_near(now, now.body.place):
        return 3 if now.landmark(now.body.place).burns_on != now.turn + 1 else 1
    if now.body.wounds >= FATAL_WOUNDS // 2:
        return (0.8 if in_the_open else 0.1) - bool(there.sound or there.crate)
    return 0.25 + 0.4 * there.crate + 0.25 * bool(there.sound) + 0.5 * (there.name == now.body.tracks_to)


def _fire_is_near(now: Situation, place: object) -> bool:
    return now.landmark(place).is_burning(now.turn + 1)


def _expected(now: Situation, choice: Choice) -> tuple[float, float]:
    """Return the mean of the wounds dealt or healed, and the chance of any success."""
    faces = now.attempt(choice).chances
    amount = sum(choice.rule.amount(outcome) * count for outcome, count in faces.items())
    return amount / checks.SIDES, 1 - faces[checks.Outcome.FAILURE] / checks.SIDES
