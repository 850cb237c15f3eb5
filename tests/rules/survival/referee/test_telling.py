"""Whole simulated games, told to every player and to the chronicle."""

import re
from dataclasses import replace
from random import Random

import pytest
from cogs.survival.referee.nouns import NOUNS

from bot import language
from bot.survival.rules.referee import balance, knowledge, moves, players, simulation, things
from bot.survival.rules.referee.events import EventKind, RefereeEvent
from bot.survival.rules.referee.forest import PLACES
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.rules.referee.simulation import Entrant
from bot.survival.views.player import TurnResult
from bot.survival.views.public import Heading
from bot.survival.views.referee import Outlook, TurnStory
from cogs.framework.page import EMBED_CHARACTERS
from cogs.survival.referee import actions, forest_news, lines, outlook, pages, telling

LONGEST = {who: "_" * 58 + f"{who:02}" for who in range(25)}


@pytest.fixture
def translated(made_up_language):
    language.use(made_up_language)
    yield
    language.use(language.ENGLISH)


def played(size, seed, player=players.sensible, last_turn=24):
    luck = Random(seed)
    table = [balance.entrant(luck.choice(list(ReadyKind)), luck) for _ in range(size)]
    turns = simulation.play([Entrant(each.stats, each.gift, player) for each in table], luck, last_turn)
    return [each.stats for each in table], list(turns)


def test_every_event_and_place_has_lines():
    worded_by_amount = {EventKind.ATTACKED, EventKind.SET_TRAP, EventKind.TENDED}
    assert lines.PLAIN.keys() == set(EventKind) - worded_by_amount
    assert lines.SCENERY.keys() == set(PLACES.values())


@pytest.mark.parametrize("player", [players.sensible, players.aimless])
def test_every_turn_reads_as_sentences_for_everyone(player):
    names = {who: f"Name{who}" for who in range(8)}
    for seed in range(4):
        for number, turn in enumerate(played(8, seed, player)[1], start=1):
            for who in {who for event in turn.events for who in event.known_to}:
                told = telling.in_markdown(TurnStory(number, knowledge.witnessed(turn.events, who), names, who, seed))
                assert told
                assert names[who] not in told
                assert not re.search(r"[{}]|  |\b[Yy]ou (was|has)\b|you's|(^|\. )[a-z]", told), told
            assert not re.search(
                r"\b[Yy]our?\b", telling.in_plain_text(TurnStory(number, turn.events, names, None, seed))
            )


def test_a_character_who_does_the_same_again_is_told_so_in_other_words():
    for seed in range(4):
        told = [
            telling.in_markdown(TurnStory(number, (event,), dict.fromkeys(range(8), "Other"), 0, seed))
            for number, turn in enumerate(played(8, seed)[1], start=1)
            for event in turn.events
            if event.who == 0
            and event.nth < 3
            and event.what in (EventKind.ATTACKED, EventKind.TENDED, EventKind.KILLED)
        ]
        assert len(set(told)) == len(told)


def test_someone_who_falls_before_their_move_is_told_so():
    blow = RefereeEvent(EventKind.KILLED, 1, "Old Mill", whom=0)
    names = {0: "Wren", 1: "Boris"}
    assert [str(lines.NO_TIME) in telling.in_markdown(TurnStory(3, (blow,), names, who, 0)) for who in names] == [
        True,
        False,
    ]


@pytest.mark.parametrize("is_translated", [False, True])
def test_a_crowd_with_the_longest_names_fits_one_message_with_nothing_cut(request, is_translated):
    if is_translated:
        request.getfixturevalue("translated")
    _, turns = played(25, 1, players.timid, last_turn=6)
    stats, fights = played(25, 1, last_turn=6)
    game = Heading(1, "G" * 60, "S" * 100, 5)
    for turn in (*turns, *fights):
        for who in turn.forest.living:
            view = Outlook(knowledge.situation(turn.forest, who, stats), LONGEST, "_" * 300, can_talk=True)
            tale = TurnStory(5, knowledge.witnessed(turn.events, who), LONGEST, who, 1)
            story, now = (
                pages.story_embed(game, TurnResult(5, "", None, (), ""), tale),
                outlook.embed(view, ["The end"]),
            )
            assert telling.in_markdown(tale) in story.description
            assert now.description.endswith("The end")
            assert len(story) + len(now) < EMBED_CHARACTERS - 500


def test_every_thing_that_can_be_carried_has_a_name():
    guessed = {noun for nouns in things.NOUNS.values() for noun in nouns.split(", ")}
    found = {noun for nouns in things.FINDS.values() for noun in nouns}
    assert NOUNS.keys() == {*guessed, *found, *things.PLAIN_NOUNS.values()}


@pytest.mark.usefixtures("translated")
def test_no_english_is_left_in_another_language():
    names, (stats, turns) = {who: f"{who}" for who in range(8)}, played(8, 1, players.aimless)
    shown = []
    for turn in turns:
        shown.append(telling.in_plain_text(TurnStory(1, turn.events, names, None, 0)))
        shown.append(forest_news.for_everyone(knowledge.landmarks(turn.forest), turn.forest.turn))
        for who in turn.forest.living:
            view = Outlook(knowledge.situation(turn.forest, who, stats), names, "?", can_talk=True)
            embed = outlook.embed(view, [])
            shown += [embed.title, embed.description]
            shown += [outlook.chosen(replace(view, chosen=choice)) for choice in view.situation.choices]
            shown.append(telling.in_markdown(TurnStory(1, knowledge.witnessed(turn.events, who), names, who, 0)))
    assert not re.findall("[A-Za-z]+", "\n".join(shown))


@pytest.mark.usefixtures("translated")
def test_a_stored_move_is_translated_but_never_what_a_player_wrote():
    with_gm = Heading(1, "The Pines", "", 5)
    game = replace(with_gm, has_gm=False)
    choices = [Choice(move, target) for move in Move if move is not Move.GO for target in (None, 1)]
    for choice in (*choices, *(Choice(Move.GO, place) for place in PLACES)):
        action = moves.as_action(choice, "Hide: now")
        assert re.fullmatch("[^A-Za-z]+: Hide: now", actions.worded(game, action))
        assert actions.worded(with_gm, action) == action


def test_a_places_description_drops_whole_facts_to_fit():
    stats, (turn, *_) = played(8, 1)
    now = knowledge.situation(turn.forest, turn.forest.living[0], stats)
    place = knowledge.Landmark("Ford", now.turn + 1, crate=True)
    assert outlook.describe(place, now).startswith("🔥 Burns next turn · ")
    assert outlook.describe(place, now, room=30) == "🔥 Burns next turn"
