"""Simple ways of playing that a person might find, and that must not win too often.

Each keeps out of the fire, and is sensible wherever its idea says nothing.
"""

from collections.abc import Callable
from random import Random

from bot.survival.rules.referee import players
from bot.survival.rules.referee.forest import GROGGY_TURNS
from bot.survival.rules.referee.knowledge import Situation
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.players import Strategy

Idea = Callable[[Situation, Random], Choice | None]


def _trick(idea: Idea) -> Strategy:
    def player(now: Situation, luck: Random) -> Choice:
        burning = now.landmark(now.body.place).is_burning(now.turn)
        return (None if burning else idea(now, luck)) or players.sensible(now, luck)

    return player


@_trick
def lurker(now: Situation, luck: Random) -> Choice | None:
    """Get away while all are groggy, stay hidden, and ambush the wounded."""
    if not now.seen:
        return _first_possible(now, Choice(Move.HIDE))
    if now.body.hidden and any(rival.wounds for rival in now.seen):
        return _hit_the_weakest(now)
    return _get_away(now, luck) if now.turn <= GROGGY_TURNS else None


@_trick
def camper(now: Situation, luck: Random) -> Choice | None:
    """When alone, stay put: set a trap, heal, and hide beside it."""
    return None if now.seen else _first_possible(now, Choice(Move.TRAP), Choice(Move.TEND, now.who), Choice(Move.HIDE))


@_trick
def scavenger(now: Situation, luck: Random) -> Choice | None:
    """Get away while all are groggy, pick up what others leave, camp, and in a crowd hit the most wounded."""
    if not now.seen:
        loot = [Choice(Move.SEARCH)] if now.lying else []
        return _first_possible(now, Choice(Move.TEND, now.who), *loot, Choice(Move.TRAP), Choice(Move.HIDE))
    if now.turn <= GROGGY_TURNS:
        return _get_away(now, luck)
    return _hit_the_weakest(now) if len(now.seen) > 1 else None


def always(move: Move) -> Strategy:
    """Return a player who presses one button whenever they can."""
    return _trick(lambda now, _: next((choice for choice in now.choices if choice.move is move), None))


def _first_possible(now: Situation, *wanted: Choice) -> Choice | None:
    return next((choice for choice in wanted if choice in now.choices), None)


def _get_away(now: Situation, luck: Random) -> Choice | None:
    ways = [way for way in now.choices if way.move is Move.GO and not players.fire_is_near(now, way.target)]
    return luck.choice(ways) if ways else None


def _hit_the_weakest(now: Situation) -> Choice:
    weakest = max(now.seen, key=lambda rival: rival.wounds).who
    blows = [choice for choice in now.choices if choice.rival == weakest and choice.move is not Move.GUARD]
    return max(blows, key=lambda blow: players.mean_amount(now, blow))
