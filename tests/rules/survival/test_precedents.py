import pytest

from bot.survival.rules.checks import Part
from bot.survival.rules.precedents import Precedent, closest

ACTIONS = [
    "I climb the tallest pine to look for smoke",
    "I search the cabin for food",
    "I hide in the ferns by the river",
    "I swim across the river",
    "I run for the ridge",
    "I sleep",
    "Я прячусь в кустах",
]
EARLIER = [Precedent(1, 9 - turn, action, (Part((), turn),)) for turn, action in enumerate(ACTIONS)]


@pytest.mark.parametrize(
    ("action", "like"),
    [
        ("Climbing the old mill", 0),
        ("*Wren searches the river bank.*", 1),
        ("i serach the cabin", 1),
        ("I try hiding under the bridge", 2),
        ("SWIM the lake!", 3),
        ("She is running north", 4),
        ("sleeping by the fire", 5),
        ("прячусь за камнем", 6),
    ],
)
def test_the_most_alike_action_comes_first(action, like):
    assert closest(action, EARLIER)[0] is EARLIER[like]


@pytest.mark.parametrize("action", ["I try to sing to the moon", "🙂", ""])
def test_an_action_like_no_other_has_no_precedent(action):
    assert closest(action, EARLIER) == []


def test_three_different_rulings_are_offered_and_the_newest_wins_a_tie():
    earlier = [Precedent(1, 9 - n, "I climb", (Part((), difficulty),)) for n, difficulty in enumerate([1, 1, 2, 3, 4])]
    assert [each.turn for each in closest("I climb", earlier)] == [9, 7, 6]
