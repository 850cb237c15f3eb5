from dataclasses import replace
from fractions import Fraction
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.endurance.rules import best_play, odds, race
from bot.endurance.rules.race import Move, RollKind, Run
from tests import cases


def expected(run):
    return {prospect.move: prospect.expected_score for prospect in odds.prospects(run)}


@pytest.mark.parametrize("case", cases.load("endurance")["odds"])
def test_worked_odds(case):
    run = Run(**{name: case[name] for name in ("distance", "exhaustion", "risks", "skips", "full_legs")})
    run = replace(run, due=RollKind(case["due"]), rolls=1 if case["distance"] else 0)
    assert expected(run) == pytest.approx(case["expected_score"], abs=1e-6)


@pytest.mark.parametrize(("full_legs", "mean"), [(False, 23.9), (True, 15.2)])
def test_the_mean_score_under_best_play(full_legs, mean):
    assert round(fmean(max(expected(Run(risks, full_legs)).values()) for risks in (1, 2, 3, 4)), 1) == mean


def test_the_chance_of_ending_counts_the_faces_that_pass_a_limit():
    run = Run(risks=1, distance=8, exhaustion=12, due=RollKind.EXHAUSTION, rolls=3)
    chances = {prospect.move: prospect.chance_of_ending for prospect in odds.prospects(run)}
    assert chances == {Move.ROLL: Fraction(16, 20), Move.RISK: Fraction(2, 10), Move.STOP: 1}


def test_a_finished_run_has_no_prospects():
    assert odds.prospects(race.play(Run(risks=1), Move.RISK, [1])) == []


@st.composite
def standing_runs(draw):
    spent = draw(st.integers(0, 4))
    exhaustion = draw(st.integers(-10 * spent, 120))
    nearest = max(-10 * spent, -(-exhaustion // 2))
    return Run(
        risks=draw(st.integers(0, 4 - spent)),
        full_legs=draw(st.booleans()),
        distance=nearest + draw(st.integers(0, 12) | st.integers(0, 130) | st.integers(0, 3000)),
        exhaustion=exhaustion,
        due=draw(st.sampled_from([RollKind.DISTANCE, RollKind.EXHAUSTION])),
        skips=draw(st.integers(0, spent)),
        rolls=1,
    )


@given(standing_runs())
def test_every_position_is_worth_its_best_move_as_the_rules_play_it(run):
    """The game is finite, so only the true values can satisfy this everywhere."""
    assert best_play.expected_score(run) == pytest.approx(max(expected(run).values()), abs=1e-9)
