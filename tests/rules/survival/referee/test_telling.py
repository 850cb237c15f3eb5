"""Whole simulated games, told to every player and to the chronicle."""

import re
from random import Random

import pytest

from bot.survival.rules.referee import balance, knowledge, players, simulation
from bot.survival.rules.referee.events import Event, Happened
from bot.survival.rules.referee.forest import PLACES
from bot.survival.rules.referee.ready import Calling
from bot.survival.rules.referee.simulation import Entrant
from bot.survival.views.player import TurnResult
from bot.survival.views.public import Heading
from bot.survival.views.referee import Outlook, Tale
from cogs.framework.page import EMBED_CHARACTERS
from cogs.survival.referee import lines, outlook, pages, telling

LONGEST = {who: "_" * 58 + f"{who:02}" for who in range(25)}


def played(size, seed, player=players.sensible, last_turn=24):
    luck = Random(seed)
    table = [balance.entrant(luck.choice(list(Calling)), luck) for _ in range(size)]
    turns = simulation.play([Entrant(each.stats, each.gift, player) for each in table], luck, last_turn)
    return [each.stats for each in table], list(turns)


def test_every_event_and_place_has_lines():
    worded_by_amount = {Happened.ATTACKED, Happened.SET_TRAP, Happened.TENDED}
    assert lines.PLAIN.keys() == set(Happened) - worded_by_amount
    assert lines.SCENERY.keys() == set(PLACES)


@pytest.mark.parametrize("player", [players.sensible, players.aimless])
def test_every_turn_reads_as_sentences_for_everyone(player):
    names = {who: f"Name{who}" for who in range(8)}
    for seed in range(4):
        for number, turn in enumerate(played(8, seed, player)[1], start=1):
            for who in {who for event in turn.events for who in event.known_to}:
                told = telling.tell(Tale(number, knowledge.witnessed(turn.events, who), names, who, seed))
                assert told
                assert names[who] not in told
                assert not re.search(r"[{}]|  |\b[Yy]ou (was|has)\b|you's|(^|\. )[a-z]", told), told
            assert not re.search(r"\b[Yy]our?\b", telling.in_plain_text(Tale(number, turn.events, names, None, seed)))


def test_a_character_who_does_the_same_again_is_told_so_in_other_words():
    for seed in range(4):
        told = [
            telling.tell(Tale(number, (event,), dict.fromkeys(range(8), "Other"), 0, seed))
            for number, turn in enumerate(played(8, seed)[1], start=1)
            for event in turn.events
            if event.who == 0 and event.nth < 3 and event.what in (Happened.ATTACKED, Happened.TENDED, Happened.KILLED)
        ]
        assert len(set(told)) == len(told)


def test_someone_who_falls_before_their_move_is_told_so():
    blow = Event(Happened.KILLED, 1, PLACES[0], whom=0)
    names = {0: "Wren", 1: "Boris"}
    assert [lines.NO_TIME in telling.tell(Tale(3, (blow,), names, who, 0)) for who in names] == [True, False]


def test_a_crowd_with_the_longest_names_fits_one_message_with_nothing_cut():
    _, turns = played(25, 1, players.timid, last_turn=6)
    stats, fights = played(25, 1, last_turn=6)
    game = Heading(1, "G" * 60, "S" * 100, 5)
    for turn in (*turns, *fights):
        for who in turn.forest.living:
            view = Outlook(knowledge.situation(turn.forest, who, stats), LONGEST, "_" * 300, can_talk=True)
            tale = Tale(5, knowledge.witnessed(turn.events, who), LONGEST, who, 1)
            story, now = pages.story(game, TurnResult(5, "", None, (), ""), tale), outlook.embed(view, ["The end"])
            assert telling.tell(tale) in story.description
            assert now.description.endswith("The end")
            assert len(story) + len(now) < EMBED_CHARACTERS - 500
