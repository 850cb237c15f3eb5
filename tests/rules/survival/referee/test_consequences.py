from dataclasses import replace

from bot.survival.rules.referee import knowledge, things
from bot.survival.rules.referee.events import Casualty, EventKind
from bot.survival.rules.referee.forest import Body, Trap
from bot.survival.rules.referee.moves import Move
from bot.survival.rules.referee.things import Thing, ThingKind
from tests.rules.survival.referee.scenes import COMPLETE, FAILURE, MILL, MODERATE, OAK, POND, after, forest_of, roll

AXE = things.new(ThingKind.WEAPON, "axe")


def wounds(turn):
    return [body.wounds for body in turn.forest.bodies]


def known(turn, who):
    return [event.what for event in knowledge.witnessed(turn.events, who)]


def test_a_last_duel_has_a_winner_and_it_is_the_higher_die():
    duel = forest_of(Body(MILL, wounds=3), Body(MILL, wounds=3))
    turn = after(duel, roll(Move.STRIKE, 1, die=6), roll(Move.STRIKE, 0, die=7))
    assert turn.deaths == (Casualty(0, killer=1),)


def test_an_ambush_lands_first_and_ends_the_hiding():
    duel = forest_of(Body(MILL, wounds=3, hidden=True), Body(MILL, wounds=3), Body(MILL, wounds=3))
    turn = after(duel, roll(Move.STRIKE, 1, die=4), roll(Move.STRIKE, 2, die=11), None)
    assert turn.deaths == (Casualty(1, killer=0),)
    assert not turn.forest.bodies[0].hidden


def test_an_attack_lands_before_its_victim_leaves_and_those_who_stay_see_where_to():
    turn = after(forest_of(Body(MILL), Body(MILL)), roll(Move.STRIKE, 1, COMPLETE, die=2), roll(Move.GO, POND, die=12))
    assert turn.forest.bodies[1] == Body(POND, wounds=2)
    assert knowledge.witnessed(turn.events, 0)[-1].noun == POND


def test_for_two_turns_no_attack_deals_more_than_one_wound():
    fights = [replace(forest_of(Body(MILL), Body(MILL)), turn=turn) for turn in (2, 3)]
    assert [wounds(after(fight, roll(Move.CAST, 1, COMPLETE)))[1] for fight in fights] == [1, 3]


def test_only_a_complete_success_hides_before_the_blow():
    fight = forest_of(Body(MILL), Body(MILL))
    assert wounds(after(fight, roll(Move.STRIKE, 1), roll(Move.HIDE, None, MODERATE))) == [0, 1]
    assert wounds(after(fight, roll(Move.STRIKE, 1), roll(Move.HIDE, None, COMPLETE))) == [0, 0]


def test_the_last_shot_uses_the_bow_up_even_when_it_misses():
    archer = Body(MILL, (Thing(ThingKind.RANGED, "bow", 1),))
    assert after(forest_of(archer, Body(MILL)), roll(Move.SHOOT, 1, FAILURE)).forest.bodies[0].carried == ()


def test_a_spell_that_fails_wounds_its_caster():
    assert wounds(after(forest_of(Body(MILL), Body(MILL)), roll(Move.CAST, 1, FAILURE))) == [1, 0]


def test_a_trap_kills_for_its_absent_maker_without_naming_them():
    forest = forest_of(Body(MILL, wounds=2), Body(OAK), pond={"traps": (Trap(1, 2),)})
    turn = after(forest, roll(Move.GO, POND, MODERATE, MODERATE))
    assert turn.deaths == (Casualty(0, killer=1),)
    assert turn.forest.place(POND).traps == ()
    assert all(1 not in (event.who, event.whom) for event in knowledge.witnessed(turn.events, 0))
    assert known(turn, 1) == [EventKind.IDLED, EventKind.TRAP_SPRUNG]


def test_a_search_picks_up_what_the_dead_dropped_and_flushes_out_the_hidden():
    forest = forest_of(Body(MILL), Body(MILL, (AXE,), wounds=3), Body(MILL, hidden=True))
    forest = after(forest, roll(Move.STRIKE, 1)).forest
    assert forest.seen_by(0) == []
    forest = after(forest, roll(Move.SEARCH)).forest
    assert (forest.bodies[0].carried, forest.seen_by(0), forest.place(MILL).lying) == ((AXE,), [2], ())


def test_a_lone_searcher_finds_tracks_but_never_those_of_the_hidden():
    forest = forest_of(Body(MILL), Body(POND, hidden=True), Body(OAK))
    assert after(forest, roll(Move.SEARCH)).forest.bodies[0].tracks_to == OAK
    assert after(forest, roll(Move.SEARCH), None, roll(Move.HIDE)).forest.bodies[0].tracks_to is None


def test_tracks_never_lead_where_nobody_can_go_next_turn():
    forests = [forest_of(Body(MILL), Body(OAK), oak={"burns_on": turn}) for turn in (5, 6)]
    assert [after(forest, roll(Move.SEARCH)).forest.bodies[0].tracks_to for forest in forests] == [None, OAK]


def test_what_the_hidden_do_is_known_to_them_alone():
    forest = forest_of(Body(MILL), Body(MILL, wounds=2, hidden=True))
    turn = after(forest, roll(Move.TRAP), roll(Move.TEND, 1))
    assert (known(turn, 0), known(turn, 1), wounds(turn)) == ([EventKind.SET_TRAP], [EventKind.TENDED], [0, 1])


def test_a_witness_is_not_told_who_else_saw_an_event():
    turn = after(forest_of(Body(MILL), Body(MILL), Body(MILL, hidden=True)), roll(Move.STRIKE, 1))
    assert any(2 in event.known_to and 0 in event.known_to for event in turn.events)
    assert {event.known_to for event in knowledge.witnessed(turn.events, 0)} == {()}


def test_tending_another_ends_the_hiding_and_tending_oneself_does_not():
    forest = forest_of(Body(MILL, wounds=1, hidden=True), Body(MILL, wounds=1))
    other, oneself = (after(forest, roll(Move.TEND, patient)) for patient in (1, 0))
    assert (other.forest.bodies[0].hidden, oneself.forest.bodies[0].hidden) == (False, True)
    assert EventKind.TENDED in known(other, 1)


def test_the_fire_wounds_those_who_stay_and_credits_nobody():
    forest = forest_of(Body(MILL, wounds=3), Body(MILL, wounds=3), mill={"burns_on": 1})
    assert after(forest, roll(Move.HIDE), roll(Move.GO, POND)).deaths == (Casualty(0, None),)


def test_a_player_who_leaves_dies_and_a_kill_that_turn_keeps_its_credit():
    forest = forest_of(Body(MILL), Body(MILL, wounds=3), Body(POND))
    assert after(forest, roll(Move.STRIKE, 1), leaving=[1, 2]).deaths == (Casualty(1, 0), Casualty(2, None))
