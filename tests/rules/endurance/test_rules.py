import pytest
from hypothesis import given

from bot.endurance.rules import course, race, run_log
from bot.endurance.rules.race import Ending, Move, RollKind, Run
from bot.endurance.rules.run_log import Roll, RunLog
from bot.errors import Refusal
from tests import cases
from tests.rules.endurance.strategies import KEY, logs


@pytest.mark.parametrize("case", cases.load("endurance")["runs"], ids=lambda case: case["name"])
def test_worked_runs(case):
    run = Run(risks=case["risks"])
    for move, faces in case["moves"]:
        kind = race.kind_of(run, Move(move))
        assert len(faces) == len(race.DICE.get(kind, ()))
        run = race.play(run, Move(move), faces)
    assert (run.distance, run.exhaustion) == (case["distance"], case["exhaustion"])
    assert (run.ended, run.score) == (case["ended"], case["score"])


@pytest.mark.parametrize(
    ("run", "move", "reason"),
    [
        (Run(risks=1), Move.STOP, "before its first roll"),
        (Run(risks=0, rolls=1), Move.RISK, "no risks left"),
        (Run(risks=1, rolls=1, distance=9, due=RollKind.EXHAUSTION, full_legs=True), Move.STOP, "full legs"),
        *[(Run(risks=1, rolls=1, ended=Ending.STOPPED), move, "is over") for move in Move],
    ],
)
def test_moves_against_the_rules_are_refused(run, move, reason):
    with pytest.raises(Refusal, match=reason):
        race.play(run, move, [5])


def test_full_legs_allows_a_stop_with_a_skip_pending():
    assert race.play(Run(risks=0, rolls=3, distance=20, skips=1, full_legs=True), Move.STOP).ended is Ending.STOPPED


@given(logs())
def test_a_run_ends_at_the_first_roll_past_a_limit_and_no_sooner(played):
    past = [roll.exhaustion > 120 or roll.exhaustion > 2 * roll.distance for roll in played.rolls]
    assert not any(past[:-1])
    assert any(past) == (played.run.ended in (Ending.EXHAUSTED, Ending.OUTPACED))


@given(logs())
def test_totals_are_the_sums_of_the_dice(played):
    def faces(kind):
        return [face for roll in played.rolls if roll.kind is kind for face in roll.faces]

    risks = [race.RISKS[face] for face in faces(RollKind.RISK)]
    assert played.run.distance == sum(faces(RollKind.DISTANCE)) + sum(risk.distance for risk in risks)
    assert played.run.exhaustion == sum(faces(RollKind.EXHAUSTION)) + sum(risk.exhaustion for risk in risks)
    assert played.run.skips == faces(RollKind.RISK).count(9) - sum(roll.after_skip for roll in played.rolls)


@given(logs())
def test_rounds_alternate_counting_each_skip_as_a_distance_round(played):
    rounds = []
    for roll in played.rolls:
        rounds += [RollKind.DISTANCE] * roll.after_skip + [roll.kind] * (roll.kind is not RollKind.RISK)
    assert set(rounds[::2]) <= {RollKind.DISTANCE}
    assert set(rounds[1::2]) <= {RollKind.EXHAUSTION}


@given(logs())
def test_halting_ends_any_run_and_rolls_only_to_finish_a_full_leg(played):
    halted = run_log.halt(played, KEY, 0)
    owed_a_roll = played.run.full_legs and played.run.due is RollKind.EXHAUSTION and not played.run.ended
    assert halted.run.ended
    assert (halted.run.ended is Ending.SCRATCHED) == (not played.rolls)
    assert halted.rolls[: len(played.rolls)] == played.rolls
    assert [roll.kind for roll in halted.rolls[len(played.rolls) :]] == [RollKind.EXHAUSTION] * owed_a_roll


@pytest.mark.parametrize(
    ("kinds", "ended", "posted", "owed"),
    [
        ("", None, [], ()),
        ("DED", None, [], (1,)),
        ("DED", Ending.STOPPED, [], (1, 3)),
        ("DRERD", Ending.STOPPED, [2], (1, 4, 5)),
        ("R", Ending.OUTPACED, [], (1,)),
        ("DED", Ending.STOPPED, [1, 3], ()),
    ],
)
def test_posts_are_owed_once_each_for_first_risk_and_final_rolls(kinds, ended, posted, owed):
    named = {"D": RollKind.DISTANCE, "E": RollKind.EXHAUSTION, "R": RollKind.RISK}
    rolls = tuple(Roll(named[kind], (2,), 0, 0, False, 1) for kind in kinds)
    assert run_log.posts_owed(RunLog(Run(risks=0, ended=ended), rolls), posted) == owed


def test_a_waypoint_is_passed_on_reaching_it():
    assert course.last_passed(-10) is course.last_passed(9) is None
    assert course.last_passed(10) == course.next_ahead(9) == course.WAYPOINTS[0]
    assert (course.last_passed(999), course.next_ahead(999)) == (course.WAYPOINTS[-1], None)


def test_every_risk_has_lines_of_its_own_that_name_the_kin():
    lines = {course.story_line(course.RISK_LINES[face], "{Ash}", variety) for face in race.RISKS for variety in (0, 1)}
    assert len(lines) == 20
    assert all("{Ash}" in line for line in lines)
