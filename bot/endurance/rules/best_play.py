"""Solves the race by backward induction.

A table holds the *gain* of each position: the mean of what best play adds to the present score, so 0 once the run
is over. Its rows are exhaustion and its columns distance. Every move spends a risk, spends a skip or leads to
more exhaustion, so the tables can be filled in that order with no iteration.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.endurance.rules import race
from bot.endurance.rules.race import DICE, EXHAUSTION_LIMIT, RISKS, RollKind, Run

Table = NDArray[np.float64]

_MOST_RISKS = race.OPENING_DIE
_SETBACK = -min(effect.distance for effect in RISKS.values()) * _MOST_RISKS
_RELIEF = -min(effect.exhaustion for effect in RISKS.values()) * _MOST_RISKS
_D20 = np.arange(1, DICE[RollKind.EXHAUSTION][0] + 1)
_2D10 = np.array([sum(faces) for faces in product(*(range(1, sides + 1) for sides in DICE[RollKind.DISTANCE]))])

# From this distance on, no run of bad risks can leave a runner outpaced, so going farther changes no gain.
_SAFE_DISTANCE = EXHAUSTION_LIMIT // 2 + _SETBACK
_DISTANCES = np.arange(-_SETBACK, _SAFE_DISTANCE + 1)
_EXHAUSTIONS = np.arange(-_RELIEF, EXHAUSTION_LIMIT + len(_D20) + 1)
_STANDING = np.array([[race.ending_at(d, e) is None for d in _DISTANCES.tolist()] for e in _EXHAUSTIONS.tolist()])


def expected_score(run: Run) -> float:
    """Return the mean final score under best play, for a run that has had its first roll."""
    if run.ended:
        return run.score
    table = _solve(run.full_legs, run.risks, run.skips)[run.due]
    column = min(run.distance, _SAFE_DISTANCE) + _SETBACK
    return run.score + float(table[run.exhaustion + _RELIEF, column])


@cache
def _solve(full_legs: bool, risks: int, skips: int) -> dict[RollKind, Table]:
    """Return a table of gains for each roll that can be due, with so many risks and skips left.

    Rows are filled from the highest exhaustion down, since each depends on those with more exhaustion.
    """
    distance_due = _without_rolling(full_legs, risks, skips, RollKind.DISTANCE)
    exhaustion_due = _without_rolling(full_legs, risks, skips, RollKind.EXHAUSTION)
    after_skip = _solve(full_legs, risks, skips - 1)[RollKind.DISTANCE] if skips else None
    landings = _shifted(np.arange(len(_DISTANCES)), _2D10[:, None])
    for row in reversed(range(EXHAUSTION_LIMIT + _RELIEF + 1)):
        _offer(exhaustion_due, row, _exhaustion_roll(distance_due, row))
        if after_skip is None:
            _offer(distance_due, row, exhaustion_due[row][landings].mean(axis=0) + _2D10.mean())
        else:
            _offer(distance_due, row, _exhaustion_roll(after_skip, row))
    return {RollKind.DISTANCE: distance_due, RollKind.EXHAUSTION: exhaustion_due}


def _without_rolling(full_legs: bool, risks: int, skips: int, due: RollKind) -> Table:
    """Return the gain of the better of stopping and taking a risk, where they are allowed."""
    gain = np.full(_STANDING.shape, -np.inf if full_legs and due is RollKind.EXHAUSTION else 0.0)
    if risks:
        outcomes = [_risk(_solve(full_legs, risks - 1, skips + each.skips)[due], each) for each in RISKS.values()]
        gain = np.maximum(gain, np.mean(outcomes, axis=0))
    return np.where(_STANDING, gain, 0.0)


def _risk(after: Table, effect: race.Effect) -> Table:
    rows = _shifted(np.arange(len(_EXHAUSTIONS)), effect.exhaustion)
    columns = _shifted(np.arange(len(_DISTANCES)), effect.distance)
    return after[np.ix_(rows, columns)] + effect.distance - effect.exhaustion


def _exhaustion_roll(after: Table, row: int) -> Table:
    gain: Table = after[row + _D20].mean(axis=0) - _D20.mean()
    return gain


def _offer(table: Table, row: int, gain: Table) -> None:
    """Raise each gain in this row to `gain`, that of rolling, where that is higher and the run is not over."""
    table[row] = np.where(_STANDING[row], np.maximum(table[row], gain), 0.0)


def _shifted(indexes: NDArray[np.int_], by: int | NDArray[np.int_]) -> NDArray[np.int_]:
    """Return the indexes moved by `by`, and kept in range.

    That is exact: more distance than the last column's changes no gain, and no run reaches the other edges.
    """
    return (indexes + by).clip(0, len(indexes) - 1)
