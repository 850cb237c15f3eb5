import pytest

from bot.endurance.rules import season
from bot.errors import Refusal


@pytest.mark.parametrize("typed", ["10, 7, 5", "10,7,5,", " 10 7  5", "10; 7; 5", "10/7/5", "10, 7 and 5", "10，7，5"])
def test_places_are_read_as_people_type_them(typed):
    assert season.read_places(typed) == (10, 7, 5)


@pytest.mark.parametrize("typed", ["ten", ",", "10.5, 7", "10, -7", "1,000", "10-7-5", "5, 7", "10000", "²", "1 " * 26])
def test_places_that_are_not_falling_whole_numbers_are_refused(typed):
    with pytest.raises(Refusal):
        season.read_places(typed)


def test_a_tribe_with_no_place_or_one_past_the_list_earns_nothing():
    assert [season.points_for(place, (10, 7)) for place in (1, 2, 3, None)] == [10, 7, 0, 0]


def test_equal_totals_share_a_place():
    table = season.rank({1: "River", 2: "ember", 3: "Stone", 4: "Gale"}, [(1, 7), (2, 10), (1, 3), (4, -1)])
    assert [(line.place, line.tribe, line.points) for line in table] == [
        (1, "ember", 10),
        (1, "River", 10),
        (3, "Stone", 0),
        (4, "Gale", -1),
    ]
