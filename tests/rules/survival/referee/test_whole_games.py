from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.survival.rules.referee import balance, forest, knowledge, players, ready, simulation, things
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.rules.referee.simulation import Entrant
from tests.rules.survival.referee.scenes import KEY


def planted(size, last_turn=24):
    return forest.plant(KEY, [things.from_gift("")] * size, last_turn)


@pytest.mark.parametrize("size", [2, 8, 25])
@pytest.mark.parametrize("last_turn", [6, 7, 24, 72])
def test_each_fire_is_announced_two_turns_ahead_and_one_place_is_left_for_the_last_third(size, last_turn):
    now, announced = planted(size, last_turn), {}
    assert len(now.places) == {2: 3, 8: 6, 25: 19}[size]
    while now.turn <= last_turn:
        for place in now.places:
            if place.burns_on:
                assert announced.setdefault(place.name, now.turn) == place.burns_on - 2
        assert now.refuge or now.turn <= last_turn - last_turn // 3
        assert not all(place.burns_on for place in now.places)
        now = forest.next_turn(now, KEY)


def test_the_fire_hurries_while_a_few_wander_a_quiet_forest():
    crowded = planted(8, last_turn=72)
    lonely = replace(crowded, bodies=crowded.bodies[:2])
    for _ in range(6):
        crowded, lonely = forest.next_turn(crowded, KEY), forest.next_turn(lonely, KEY)
    assert [sum(place.burns_on is None for place in each.places) for each in (crowded, lonely)] == [6, 2]


def test_a_new_key_changes_neither_the_map_nor_an_announced_fire():
    now = planted(25)
    for _ in range(5):
        now = forest.next_turn(now, KEY)
    announced = {(place.name, place.burns_on) for place in now.places if place.burns_on}
    later = forest.next_turn(now, bytes(32))
    assert [place.name for place in later.places] == [place.name for place in now.places]
    assert announced
    assert announced <= {(place.name, place.burns_on) for place in later.places}


@pytest.mark.parametrize("calling", list(ReadyKind))
def test_a_ready_character_is_valid_and_one_of_many(calling):
    assert len(ready.variations(calling)) >= 20
    assert all(stats.points_left >= 0 for stats in ready.variations(calling))
    assert all(
        things.from_gift(str(gift)).noun not in things.PLAIN_NOUNS.values() for gift in ready.PATTERNS[calling].gifts
    )


@pytest.mark.parametrize("seed", range(12))
def test_nobody_learns_of_a_character_who_was_hidden_all_turn_or_elsewhere(seed):
    luck = Random(seed)
    table = [balance.entrant(luck.choice(list(ReadyKind)), luck) for _ in range(8)]
    turns = list(simulation.play([Entrant(each.stats, each.gift, players.aimless) for each in table], luck))
    for before, turn in pairwise(turns):
        was, now = before.forest.bodies, turn.forest.bodies
        for who in before.forest.living:
            for event in knowledge.witnessed(turn.events, who):
                for other in {event.who, event.whom} - {who, None}:
                    assert {was[other].place, now[other].place} & {was[who].place, now[who].place}
                    assert not (was[other].hidden and now[other].hidden)


def test_the_figures_hold_roughly_in_a_few_games():
    luck = Random(1)
    length = balance.length(8, 30, luck)
    assert length.with_winner >= 0.9
    assert 10 <= length.median_turns <= 20
    assert balance.wins_against(players.sensible, players.aimless, 30, luck) >= 0.75
    assert balance.wins_against(players.timid, players.sensible, 30, luck) < 0.1
