import pytest

from bot.errors import Refusal
from bot.survival.rules import pace, progress
from bot.survival.rules.pace import Skip


@pytest.mark.parametrize(("last_turn", "warned"), [(72, [49, 70, 72]), (24, [17, 22, 24]), (9, [7, 9]), (6, [4, 5, 6])])
def test_the_warnings_come_with_a_third_three_turns_and_one_turn_left(last_turn, warned):
    turns = range(1, last_turn + 1)
    assert [turn for turn in turns if progress.is_warned_of_the_end(range(turn, turn + 1), last_turn)] == warned


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("I sleep (8 turns)", ("I sleep", 8)),
        ("I sleep. [for 8 Hours].", ("I sleep.", 8)),
        ("I sleep (8h) ", ("I sleep", 8)),
        ("I sleep [8 hrs]", ("I sleep", 8)),
        ("I sleep (Eight hours)", ("I sleep", 8)),
        ("I sleep\nTurns: 8", ("I sleep", 8)),
        ("I light a fuse that burns for 3 turns", ("I light a fuse that burns for 3 turns", 1)),
        ("I eat the berries (8)", ("I eat the berries (8)", 1)),
    ],
)
def test_only_a_marked_ending_makes_an_action_long(typed, read):
    assert pace.split_length(typed) == read


@pytest.mark.parametrize(
    ("action", "offered"),
    [
        ("I hunt for the next three hours", 3),
        ("I take an 8-hour nap", 8),
        ("zzz, 6h", 6),
        ("I wait 1.5 hours", None),
        ("I wait twenty-two hours", None),
        ("I walk for 100 hours", None),
        ("I often turn to my 2 hounds", None),
    ],
)
def test_hours_that_are_only_mentioned_are_found_whole_or_not_at_all(action, offered):
    assert pace.length_mentioned(action) == offered


@pytest.mark.parametrize("typed", ["8", " 8 turns", "Eight", "8hrs", "for eight hours."])
def test_a_box_for_turns_takes_them_as_people_write_them(typed):
    assert pace.read_turns(typed) == 8


@pytest.mark.parametrize("typed", ["-3", "all night", "2-3", "1.5", "fıve"])
def test_a_box_for_turns_refuses_the_rest_with_an_example_that_would_do(typed):
    with pytest.raises(Refusal, match="such as 8"):
        pace.read_turns(typed)


@pytest.mark.parametrize(
    ("turns", "stops", "opened"), [(5, [4], 8), (None, [0, 3, 9, 6], 6), (None, [20], 12), (9, [], 12)]
)
def test_time_passes_for_so_many_turns_or_to_the_next_stop_and_never_past_the_last_turn(turns, stops, opened):
    assert pace.skip(3, 12, turns, stops) == Skip(3, opened)


@pytest.mark.parametrize(("turn", "turns"), [(3, 0), (3, -1), (3, 10), (3, 99), (3, None), (12, 1), (12, None)])
def test_a_skip_that_the_clock_does_not_allow_is_refused(turn, turns):
    with pytest.raises(Refusal):
        pace.skip(turn, 12, turns, [3])


def test_the_last_rolled_turn_is_found_behind_any_number_of_skips():
    skips = [Skip(1, 3), Skip(5, 8), Skip(8, 10)]
    assert [pace.last_rolled(next_roll, skips) for next_roll in (3, 4, 10, 11)] == [0, 3, 4, 10]
