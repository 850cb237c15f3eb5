"""Exact odds for the next move."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from statistics import fmean

from bot.endurance import rules
from bot.endurance.rules import Move, Run


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a move is worth: the chance that it ends the run, and the mean final score if best play follows."""

    move: Move
    chance_of_ending: Fraction
    expected_score: float


def prospects(run: Run) -> list[Prospect]:
    """Weigh every allowed move. The first call for each stop rule solves the game, so keep it off the event loop."""
    from bot.endurance import best_play  # NumPy costs memory that most deployments never need to spend

    weighed = []
    for move in Move:
        if rules.objection(run, move) is None:
            outcomes = _outcomes(run, move)
            ending = Fraction(sum(outcome.ended is not None for outcome in outcomes), len(outcomes))
            weighed.append(Prospect(move, ending, fmean(map(best_play.expected_score, outcomes))))
    return weighed


def _outcomes(run: Run, move: Move) -> list[Run]:
    """Play a move with every equally likely fall of its dice."""
    kind = rules.kind_of(run, move)
    sides = rules.DICE[kind] if kind else ()
    return [rules.play(run, move, faces) for faces in product(*(range(1, count + 1) for count in sides))]
