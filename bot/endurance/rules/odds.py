"""Exact odds for the next move."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from statistics import fmean

from bot.endurance.rules import race
from bot.endurance.rules.race import Move, Run


@dataclass(frozen=True, slots=True)
class MoveOdds:
    """What a move is worth: the chance that it ends the run, and the mean final score if best play follows."""

    move: Move
    chance_of_ending: Fraction
    expected_score: float


def prospects(run: Run) -> list[MoveOdds]:
    """Work out the odds of every allowed move. The first call solves the game, so keep it off the event loop."""
    from bot.endurance.rules import best_play  # NumPy costs memory that most deployments never need to spend

    found = []
    for move in Move:
        if race.objection(run, move) is None:
            outcomes = _outcomes(run, move)
            ending = Fraction(sum(outcome.ended is not None for outcome in outcomes), len(outcomes))
            found.append(MoveOdds(move, ending, fmean(map(best_play.expected_score, outcomes))))
    return found


def _outcomes(run: Run, move: Move) -> list[Run]:
    """Play a move with every equally likely fall of its dice."""
    kind = race.kind_of(run, move)
    sides = race.DICE[kind] if kind else ()
    return [race.play(run, move, faces) for faces in product(*(range(1, count + 1) for count in sides))]
