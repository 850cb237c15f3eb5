"""Plays whole games with the real referee, without Discord or a database."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from bot import dice
from bot.survival.rules import checks, conditions
from bot.survival.rules.referee import knowledge, odds, players
from bot.survival.rules.referee.consequences import Aftermath, settle
from bot.survival.rules.referee.forest import TURNS, plant
from bot.survival.rules.referee.moves import CharacterNumber
from bot.survival.rules.referee.players import Strategy
from bot.survival.rules.referee.things import Thing
from bot.survival.rules.referee.turn import RolledChoice
from bot.survival.rules.stats import Stats


@dataclass(frozen=True, slots=True)
class Entrant:
    stats: Stats
    gift: Thing
    player: Strategy = players.sensible


def play(entrants: Sequence[Entrant], luck: Random, last_turn: int = TURNS) -> Iterator[Aftermath]:
    key, stats = luck.randbytes(dice.KEY_BYTES), [entrant.stats for entrant in entrants]
    forest = plant(key, [entrant.gift for entrant in entrants], last_turn)
    while len(forest.living) > 1 and forest.turn <= last_turn:
        rolls = {}
        for who in forest.living:
            choice = entrants[who].player(knowledge.situation(forest, who, stats), luck)
            die, wounds = luck.randint(1, checks.SIDES), forest.bodies[who].conditions
            parts = (conditions.apply(part, wounds) for part in odds.ruling(forest, who, choice, stats))
            rolls[who] = RolledChoice(
                choice, die, tuple(checks.resolve(part, stats[who], die).outcome for part in parts)
            )
        yield (aftermath := settle(forest, rolls, key))
        forest = aftermath.forest
        for death in aftermath.deaths:
            if death.killer is not None:
                stats[death.killer] = replace(stats[death.killer], lunacy=stats[death.killer].lunacy + 1)


def winner(entrants: Sequence[Entrant], luck: Random) -> CharacterNumber | None:
    """Play one game with the seats dealt by chance, and return the winner's place in `entrants`."""
    seats = luck.sample(range(len(entrants)), len(entrants))
    *_, last = play([entrants[seat] for seat in seats], luck)
    return seats[last.forest.living[0]] if len(last.forest.living) == 1 else None


def first_wins(entrants: Sequence[Entrant], luck: Random) -> bool:
    """Play one game for as long as the first entrant lives, and tell whether they win it."""
    for turn in play(entrants, luck):
        if 0 not in turn.forest.living:
            break
    return turn.forest.living == [0]
