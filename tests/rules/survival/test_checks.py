from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.survival.rules import checks, progress
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.progress import Ending
from bot.survival.rules.stats import Stats
from tests import cases

skills = st.integers(-6, 6)
stats = st.builds(Stats, skills, skills, skills, skills, st.integers(1, 20))
parts = st.builds(Part, st.sampled_from(checks.USES), st.integers(-20, 20))
dice = st.integers(1, 12)
BETTER = list(Outcome).index


@pytest.mark.parametrize("case", cases.load("survival")["parts"], ids=lambda case: case["name"])
def test_worked_parts(case):
    part, sheet = Part(tuple(case["stats"]), case["difficulty"]), Stats(**case["sheet"])
    if case["outcome"] == "refused":
        with pytest.raises(Refusal, match="no magic"):
            checks.resolve(part, sheet, case["die"])
    else:
        check = checks.resolve(part, sheet, case["die"])
        assert (check.total, check.outcome) == (case["total"], case["outcome"])


@given(parts, stats)
def test_a_1_always_fails_and_a_12_always_succeeds(part, sheet):
    assert checks.resolve(part, sheet, 1).outcome is Outcome.FAILURE
    assert checks.resolve(part, sheet, 12).outcome is Outcome.COMPLETE


@given(parts, stats, st.integers(1, 11))
def test_a_higher_die_is_never_worse(part, sheet, die):
    assert BETTER(checks.resolve(part, sheet, die + 1).outcome) >= BETTER(checks.resolve(part, sheet, die).outcome)


@given(parts, stats, dice)
def test_lunacy_only_cancels_negative_difficulty(part, sheet, die):
    assume(part.stats != ("magic",))
    sane = checks.resolve(part, replace(sheet, lunacy=0), die).total
    assert checks.resolve(part, sheet, die).total - sane == min(sheet.lunacy, max(0, -part.difficulty))


def test_chances_count_the_twelve_faces():
    assert checks.chances(Part((), 0), Stats()) == {Outcome.FAILURE: 3, Outcome.MODERATE: 6, Outcome.COMPLETE: 3}
    assert checks.chances(Part((), -20), Stats()) == {Outcome.FAILURE: 11, Outcome.MODERATE: 0, Outcome.COMPLETE: 1}


@pytest.mark.parametrize("difficulty", [-21, 21])
def test_difficulty_runs_from_minus_20_to_20(difficulty):
    with pytest.raises(Refusal, match="-20 to \\+20"):
        checks.require_valid(Part((), difficulty), Stats())


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("none", ()),
        (" Magic ", ("magic",)),
        ("FIN", ("finesse",)),
        ("finesse+strength", ("strength", "finesse")),
        ("Str / Cha", ("strength", "charisma")),
        ("intellect and finesse", ("finesse", "intellect")),
    ],
)
def test_stats_are_read_as_a_gm_types_them(typed, read):
    assert checks.read_stats(typed) == read


@pytest.mark.parametrize("typed", ["", "lunacy", "magic+strength", "str+fin+cha", "finesse+luck", "s", "none+str"])
def test_other_stats_are_refused(typed):
    with pytest.raises(Refusal, match="strength\\+finesse"):
        checks.read_stats(typed)


@pytest.mark.parametrize("using", checks.USES)
def test_what_is_written_is_read_back(using):
    assert checks.read_stats(checks.write_stats(using)) == using


@pytest.mark.parametrize(("turn", "clock"), [(1, (1, 1)), (24, (1, 24)), (25, (2, 1)), (72, (3, 24))])
def test_the_clock_reads_three_days_of_24_hours(turn, clock):
    assert progress.day_and_hour(turn) == clock


@pytest.mark.parametrize(
    ("turn", "survivors", "ending"),
    [
        (1, 1, Ending.WINNER),
        (72, 1, Ending.WINNER),
        (5, 0, Ending.NO_SURVIVORS),
        (72, 0, Ending.NO_SURVIVORS),
        (71, 2, None),
        (72, 2, Ending.EVERYONE_LOSES),
    ],
)
def test_endings(turn, survivors, ending):
    assert progress.ending(turn, survivors) is ending
