from collections import Counter
from dataclasses import replace

import pytest

from bot.survival.rules.referee import forest, things
from bot.survival.rules.referee.forest import Body, Forest, ForestPlace
from tests.rules.survival.referee.scenes import KEY, MILL, OAK, POND

FORD = "Ford"
KEYS = [bytes([byte]) * 32 for byte in range(20)]


def planted(size, last_turn=24):
    return forest.plant(KEY, [things.from_gift("")] * size, last_turn)


@pytest.mark.parametrize("size", [2, 8, 25])
@pytest.mark.parametrize("last_turn", [6, 7, 24, 72])
def test_each_fire_is_announced_two_turns_ahead_and_one_place_is_left_for_the_last_third(size, last_turn):
    now, announced = planted(size, last_turn), {}
    assert len(now.places) == {2: 3, 8: 4, 25: 13}[size]
    while now.turn <= last_turn:
        for place in now.places:
            if place.burns_on:
                assert announced.setdefault(place.name, now.turn) == place.burns_on - 2
        assert now.refuge or now.turn <= last_turn - last_turn // 3
        assert not all(place.burns_on for place in now.places)
        now = forest.next_turn(now, KEY)


@pytest.mark.parametrize(("living", "safe"), [(16, 8), (7, 4), (4, 2), (3, 2), (2, 1)])
def test_the_fire_leaves_one_safe_place_for_every_two_of_the_living(living, safe):
    now = planted(16, last_turn=72)
    bodies = tuple(body if who < living else replace(body, wounds=4) for who, body in enumerate(now.bodies))
    places = tuple(replace(place, burns_on=None) for place in now.places)
    later = forest.next_turn(replace(now, turn=-1, places=places, bodies=bodies), KEY)
    assert sum(place.burns_on is None for place in later.places) == safe


def test_a_new_key_changes_neither_the_map_nor_an_announced_fire():
    now = planted(25)
    for _ in range(5):
        now = forest.next_turn(now, KEY)
    announced = {(place.name, place.burns_on) for place in now.places if place.burns_on}
    later = forest.next_turn(now, bytes(32))
    assert [place.name for place in later.places] == [place.name for place in now.places]
    assert announced
    assert announced <= {(place.name, place.burns_on) for place in later.places}


@pytest.mark.parametrize(("size", "groups"), [(2, [2]), (3, [3]), (8, [2, 2, 2, 2]), (7, [2, 2, 3])])
def test_characters_wake_in_pairs_and_an_odd_one_makes_a_three(size, groups):
    assert sorted(Counter(body.place for body in planted(size).bodies).values()) == groups


def after_votes(*votes, turn=2):
    """Return the next turn under each of many keys. The Mill burns, and the Pond, the Oak and the Ford are safe."""
    places = (ForestPlace(MILL, burns_on=3), ForestPlace(POND), ForestPlace(OAK), ForestPlace(FORD))
    bodies = (*[Body(MILL, wounds=4)] * len(votes), *[Body(POND)] * 6)
    return [forest.next_turn(Forest(turn, 72, places, bodies, votes=dict(enumerate(votes))), key) for key in KEYS]


@pytest.mark.parametrize(
    ("votes", "crates", "was_voted"),
    [
        ((POND, OAK, POND), {POND}, True),
        ((POND, OAK), {POND, OAK}, True),
        ((MILL, MILL, OAK), {OAK}, True),
        ((MILL,), {POND, OAK, FORD}, False),
        ((), {POND, OAK, FORD}, False),
    ],
)
def test_the_crate_lands_at_the_safe_place_with_most_votes_and_the_key_settles_a_tie(votes, crates, was_voted):
    turns = after_votes(*votes)
    assert {turn.crate for turn in turns} == crates
    assert turns == after_votes(*votes)
    assert all((turn.crate_was_voted, len(turn.place(turn.crate).lying)) == (was_voted, 2) for turn in turns)


def test_votes_are_kept_until_a_crate_lands_and_no_longer():
    assert [after_votes(POND, turn=turn)[0].votes for turn in (1, 2)] == [{0: POND}, {}]
