import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.survival.rules.stats import Stat, Stats, allowed, points
from tests import cases
from tests.rules.sheets import read_form

ORDINARY = [stat for stat in Stat if stat is not Stat.LUNACY]
BUDGETS = cases.load("survival")["budgets"]


@pytest.mark.parametrize("case", BUDGETS, ids=lambda case: str(list(case["sheet"].values())))
def test_worked_budgets(case):
    assert Stats(**case["sheet"]).points_left == case["points_left"]


@pytest.mark.parametrize("case", BUDGETS, ids=lambda case: str(list(case["sheet"].values())))
def test_a_sheet_is_valid_when_the_points_left_are_0_or_more(case):
    boxes = ("Wren", "31", "A courier.", "a bow", "\n".join(f"{stat}: {n}" for stat, n in case["sheet"].items()))
    if case["points_left"] >= 0:
        assert read_form(*boxes).stats == Stats(**case["sheet"])
    else:
        with pytest.raises(Refusal, match=f"are {-case['points_left']} points? over budget"):
            read_form(*boxes)


@pytest.mark.parametrize("stat", ORDINARY)
def test_an_ordinary_stat_follows_the_table_from_minus_6_to_6(stat):
    values = [value for value in range(-20, 21) if allowed(stat, value)]
    assert values == list(range(-6, 7))
    assert [points(stat, value) for value in values] == [12, 9, 6, 4, 2, 1, 0, -4, -7, -9, -10, -11, -12]


@given(st.integers(-50, 50))
def test_lunacy_costs_4_a_point_and_is_never_below_0(value):
    assert allowed(Stat.LUNACY, value) == (value >= 0)
    assert Stats(lunacy=abs(value)).points_left == 6 - 4 * abs(value)


@given(st.lists(st.integers(-6, 6), min_size=4, max_size=4))
def test_the_budget_does_not_depend_on_which_ordinary_stat_has_which_value(values):
    assert Stats(*values).points_left == Stats(*sorted(values)).points_left
