from random import Random

from bot.survival.rules import progress
from bot.survival.rules.referee import names, ready
from bot.survival.rules.referee.ready import ReadyKind


def test_there_is_a_name_for_every_computer_player():
    assert len(set(names.COMPUTER_PLAYERS)) == progress.MOST_PLAYERS - 1


def test_a_ready_character_is_unlike_those_that_are_known_even_with_the_same_luck():
    for kind in ReadyKind:
        first, _ = ready.build(kind, None, Random(1))
        second, _ = ready.build(kind, None, Random(1), unlike=[first])
        assert first.name != second.name
        assert first.stats != second.stats
