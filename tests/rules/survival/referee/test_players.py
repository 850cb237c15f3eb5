from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.survival.rules.referee import knowledge, players, things
from bot.survival.rules.referee.forest import Body
from bot.survival.rules.referee.moves import BEATS, Choice, Move, Way
from bot.survival.rules.stats import Stats
from tests.rules.survival.referee.scenes import MILL, OAK, POND, forest_of

TRIES = 600
PLAIN = Stats()
ALL_ROUNDER = Stats(strength=6, finesse=-6, intellect=6, charisma=-6)


def picks(forest, rivals=PLAIN):
    """Return the share of the time that a sensible first character makes each choice."""
    now, luck = knowledge.situation(forest, 0, [ALL_ROUNDER] + [rivals] * 2), Random(1)
    counts = Counter(players.sensible(now, luck) for _ in range(TRIES))
    return Counter({choice: count / TRIES for choice, count in counts.items()})


def ways(last_choice=None, rivals=PLAIN):
    duel = forest_of(Body(MILL), Body(MILL, last_choice=last_choice))
    return {choice.rule.way: share for choice, share in picks(duel, rivals).items()}


@pytest.mark.parametrize("move", [Move.STRIKE, Move.LURE, Move.GUARD])
def test_a_sensible_player_leans_to_what_beats_the_rivals_last_move_but_uses_every_way(move):
    last = Choice(move, 0)
    shares = ways(last)
    assert BEATS[max(shares, key=shares.get)] is last.rule.way
    assert all(shares[way] > 0.2 for way in Way)


def test_a_sensible_player_guards_more_against_the_strong_than_against_the_watchful():
    assert ways(rivals=Stats(strength=3))[Way.GUARD] > ways(rivals=Stats(charisma=3))[Way.GUARD]


def test_a_sensible_player_guards_only_against_someone_who_may_aim_at_them():
    crowd = forest_of(
        Body(MILL), Body(MILL, last_choice=Choice(Move.STRIKE, 0)), Body(MILL, last_choice=Choice(Move.STRIKE, 1))
    )
    assert picks(crowd)[Choice(Move.GUARD, 1)] > 0.2
    assert picks(crowd)[Choice(Move.GUARD, 2)] == 0
    assert picks(forest_of(Body(MILL), Body(MILL, idled=True)))[Choice(Move.GUARD, 1)] == 0


def test_a_sensible_player_finishes_the_wounded():
    shares = picks(forest_of(Body(MILL, wounds=1), Body(MILL), Body(MILL, wounds=3)))
    assert sum(share for choice, share in shares.items() if choice.rival == 2) > 0.8


@pytest.mark.parametrize(
    ("forest", "choice"),
    [
        (forest_of(Body(MILL), Body(MILL), mill={"burns_on": 4}, pond={"burns_on": 5}), Choice(Move.GO, OAK)),
        (forest_of(Body(MILL, wounds=2), Body(OAK)), Choice(Move.TEND, 0)),
        (replace(forest_of(Body(MILL), Body(OAK)), crate=POND), Choice(Move.GO, POND)),
        (forest_of(Body(MILL), Body(OAK), mill={"lying": (things.from_gift("an axe"),)}), Choice(Move.SEARCH)),
    ],
)
def test_a_sensible_player_runs_from_fire_heals_and_takes_from_crates(forest, choice):
    assert picks(forest)[choice] > 0.25
