from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.endurance.rules import standings
from bot.endurance.rules.standings import CountedRun, Standing

TRIBES = {1: "Ash", 2: "Birch", 3: "Cedar", 4: "Dune"}
ids = count(1)


def finisher(tribe, person, score, owed=0):
    return CountedRun(next(ids), "Kin", tribe, person, 100 + score, 100, 4, owed)


def trio(tribe, *scores):
    return [finisher(tribe, str(person), score) for person, score in enumerate(scores)]


def table(finishers, rp_required=True):
    return standings.rank_tribes(TRIBES, finishers, rp_required=rp_required)


def test_three_kin_of_one_person_count_once_but_all_enter_the_average():
    line = table([finisher(1, "ann", 10), finisher(1, "ann", 20), finisher(1, "ann", 60), finisher(1, "bob", 2)])[0]
    assert (line.players, line.runs, line.average, line.place) == (2, 4, 23, None)


def test_equal_averages_share_a_place_and_unqualified_tribes_come_last():
    lines = table(trio(1, 1, 2, 3) + trio(2, 5, 5, 5) + trio(3, 4, 5, 6, 5) + trio(4, 90, 90))
    assert [(line.tribe, line.place) for line in lines] == [("Birch", 1), ("Cedar", 1), ("Ash", 3), ("Dune", None)]


def test_averages_that_look_equal_are_compared_exactly():
    first, second, *_ = table(trio(1, 33, *[0] * 99) + trio(2, 1, 0, 0))
    assert first.rounded == second.rounded
    assert [(first.tribe, first.place), (second.tribe, second.place)] == [("Birch", 1), ("Ash", 2)]


def test_a_tribe_with_no_runs_is_listed_below_one_with_bad_runs():
    assert table([finisher(4, "ann", -9)])[0].tribe == "Dune"


def test_owed_posts_hold_back_the_person_and_never_the_score():
    runs = [*trio(1, 3, 3), finisher(1, "cy", 9, owed=2)]
    held = table(runs)[0]
    assert (held.players, held.waiting, held.posts_owed, held.average, held.place) == (2, 1, 2, 5, None)
    assert table(runs, rp_required=False)[0].place == 1
    assert table([*runs, finisher(1, "cy", 1)])[0].place == 1


@pytest.mark.parametrize(
    ("total", "runs", "shown"), [(1, 8, "0.13"), (-1, 8, "-0.13"), (-1, 300, "0.00"), (107, 40, "2.68"), (6, 3, "2.00")]
)
def test_averages_are_shown_to_two_decimals(total, runs, shown):
    assert str(Standing(1, "Ash", total, runs, 3, 0, 0).rounded) == shown


def test_runners_share_places_and_honours():
    runs = trio(1, 7, 9, 9)
    assert [(place, run.score) for place, run in standings.rank_runners(runs)] == [(1, 9), (1, 9), (3, 7)]
    assert standings.leaders(runs, lambda run: run.distance) == runs[1:]
    assert standings.leaders([], lambda run: run.distance) == []


@given(st.lists(st.builds(finisher, st.integers(1, 4), st.sampled_from("abcd"), st.integers(-2, 2)), min_size=12))
def test_a_place_is_one_more_than_the_qualified_tribes_ahead(runs):
    lines = table(runs)
    assert lines == table(runs[::-1])
    for line in lines:
        ahead = sum(other.qualified and other.total * line.runs > line.total * other.runs for other in lines)
        people = {run.person for run in runs if run.tribe_id == line.tribe_id}
        assert line.place == (ahead + 1 if len(people) >= 3 else None)
