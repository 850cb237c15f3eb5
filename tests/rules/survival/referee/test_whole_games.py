from itertools import pairwise, product
from random import Random

import pytest

from bot.survival.rules.checks import SIDES, Outcome
from bot.survival.rules.referee import balance, knowledge, players, ready, simulation, things
from bot.survival.rules.referee.forest import Body
from bot.survival.rules.referee.moves import Way
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.rules.referee.simulation import Entrant
from bot.survival.rules.stats import Stats
from tests.rules.survival.referee.scenes import MILL, forest_of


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


@pytest.mark.parametrize("calling", list(ReadyKind))
def test_every_ready_character_has_two_ways_to_fight_that_succeed_more_often_than_not(calling):
    for stats, gift in product(ready.variations(calling), ready.PATTERNS[calling].gifts):
        forest = forest_of(Body(MILL, (things.from_gift(gift.message),)), Body(MILL))
        now = knowledge.situation(forest, 0, [stats, Stats()])
        likely = {choice.rule.way for choice in now.choices if now.attempt(choice).chances[Outcome.FAILURE] < SIDES / 2}
        assert len(likely & set(Way)) >= 2, stats


def test_the_figures_hold_roughly_in_a_few_games():
    luck = Random(1)
    figures = balance.figures(8, 30, luck)
    assert figures.with_winner >= 0.9
    assert 10 <= figures.median_turns <= 18
    assert figures.dead_by[3] <= 0.05 < figures.dead_by[5] <= 0.45
    assert 0.05 < figures.nobody_in_sight <= 0.2
    assert balance.wins_against(players.sensible, players.aimless, 30, luck) >= 0.75


@pytest.mark.parametrize("name", balance.TRICKS)
def test_a_trick_wins_some_games_and_not_most(name):
    assert 0 < balance.wins_alone(balance.TRICKS[name], 30, Random(1)) < 0.45


def test_each_button_loses_most_duels_to_some_other():
    duels = balance.duels(10, Random(1))
    assert all(any(duels[other][button] > 0.5 for other in duels[button]) for button in duels)
