from dataclasses import replace

import pytest

from bot.survival.rules.referee import knowledge, things
from bot.survival.rules.referee.events import Casualty, EventKind
from bot.survival.rules.referee.forest import Body, Trap
from bot.survival.rules.referee.moves import Move
from bot.survival.rules.referee.things import Thing, ThingKind
from bot.survival.rules.stats import Stats
from tests.rules.survival.referee.scenes import (
    COMPLETE,
    FAILURE,
    MILL,
    MODERATE,
    OAK,
    POND,
    after,
    forest_of,
    known,
    roll,
    wounds,
)

AXE = things.new(ThingKind.WEAPON, "axe")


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
    assert (turn.forest.bodies[1].place, wounds(turn)) == (POND, [0, 3])
    assert knowledge.witnessed(turn.events, 0)[-1].noun == POND


def test_only_a_complete_success_hides_before_an_ambush():
    stalked = forest_of(Body(MILL, hidden=True), Body(MILL))
    assert wounds(after(stalked, roll(Move.STRIKE, 1), roll(Move.HIDE, None, MODERATE))) == [0, 1]
    assert wounds(after(stalked, roll(Move.STRIKE, 1), roll(Move.HIDE, None, COMPLETE))) == [0, 0]


@pytest.mark.parametrize(
    ("move", "hidden"),
    [
        (roll(Move.HIDE), True),
        (roll(Move.HIDE, None, FAILURE), False),
        (roll(Move.TEND, 0), False),
        (roll(Move.TRAP), False),
        (roll(Move.SEARCH), False),
        (roll(Move.GO, POND), False),
        (roll(Move.GO, POND, FAILURE), False),
        (None, False),
    ],
)
def test_hiding_lasts_only_while_each_turns_hide_succeeds(move, hidden):
    assert after(forest_of(Body(MILL, wounds=1, hidden=True), Body(OAK)), move).forest.bodies[0].hidden is hidden


@pytest.mark.parametrize(("outcome", "answer"), [(MODERATE, None), (FAILURE, None), (MODERATE, roll(Move.GUARD, 0))])
@pytest.mark.parametrize("shots", [1, 2])
def test_a_shot_is_spent_even_when_it_misses_or_is_stopped_and_the_last_is_told_of(shots, outcome, answer):
    archer = Body(MILL, (Thing(ThingKind.RANGED, "bow", shots),))
    turn = after(forest_of(archer, Body(MILL)), roll(Move.SHOOT, 1, outcome), answer)
    assert [thing.uses for thing in turn.forest.bodies[0].carried] == {1: [], 2: [1]}[shots]
    assert (EventKind.RAN_OUT in known(turn, 0)) is (shots == 1)


def test_medicine_is_spent_only_when_it_heals_and_the_last_is_told_of():
    kit = Thing(ThingKind.MEDICINE, "salve", 1)
    forest = forest_of(Body(MILL, (kit,), wounds=3), Body(OAK))
    failed, healed = (after(forest, roll(Move.TEND, 0, outcome)) for outcome in (FAILURE, COMPLETE))
    assert (failed.forest.bodies[0].carried, wounds(failed), known(failed, 0)) == ((kit,), [3, 0], [EventKind.TENDED])
    assert (healed.forest.bodies[0].carried, wounds(healed)) == ((), [1, 0])
    assert known(healed, 0) == [EventKind.TENDED, EventKind.RAN_OUT]


def test_a_spell_that_fails_wounds_its_caster():
    assert wounds(after(forest_of(Body(MILL), Body(MILL)), roll(Move.CAST, 1, FAILURE))) == [1, 0]


def test_a_trap_kills_for_its_absent_maker_without_naming_them():
    forest = forest_of(Body(MILL, wounds=2), Body(OAK), pond={"traps": (Trap(1, 2),)})
    turn = after(forest, roll(Move.GO, POND, MODERATE, FAILURE))
    assert turn.deaths == (Casualty(0, killer=1),)
    assert turn.forest.place(POND).traps == ()
    assert all(1 not in (event.who, event.whom) for event in knowledge.witnessed(turn.events, 0))
    assert known(turn, 1) == [EventKind.IDLED, EventKind.TRAP_SPRUNG]


@pytest.mark.parametrize(("spotting", "dealt"), [(FAILURE, 2), (MODERATE, 0), (COMPLETE, 0)])
def test_any_success_spots_a_trap_and_either_way_it_is_gone(spotting, dealt):
    forest = forest_of(Body(MILL), Body(OAK), pond={"traps": (Trap(1, 2),)})
    turn = after(forest, roll(Move.GO, POND, MODERATE, spotting))
    assert (wounds(turn), turn.forest.place(POND).traps) == ([dealt, 0], ())


def test_a_kill_by_a_trap_heals_its_maker():
    forest = forest_of(Body(MILL, wounds=2), Body(OAK, wounds=3), pond={"traps": (Trap(1, 2),)})
    assert wounds(after(forest, roll(Move.GO, POND, MODERATE, FAILURE))) == [4, 0]


def test_the_traps_of_the_dead_fall_apart():
    forest = forest_of(Body(MILL), Body(MILL, wounds=3), pond={"traps": (Trap(1, 2), Trap(0, 1))})
    assert after(forest, roll(Move.STRIKE, 1)).forest.place(POND).traps == (Trap(0, 1),)


def test_a_trap_is_not_ready_on_the_turn_that_it_is_set_and_only_its_maker_is_told():
    turn = after(forest_of(Body(MILL), Body(POND)), roll(Move.TRAP, None, COMPLETE), roll(Move.GO, MILL))
    assert (wounds(turn), turn.forest.place(MILL).traps) == ([0, 0], (Trap(0, 2),))
    assert [EventKind.TRAP_NOT_READY in known(turn, who) for who in (0, 1)] == [True, False]


@pytest.mark.parametrize(("outcome", "carried", "seen"), [(MODERATE, (AXE,), [2]), (FAILURE, (), [])])
def test_only_a_successful_search_picks_up_what_the_dead_dropped_and_flushes_out_the_hidden(outcome, carried, seen):
    forest = forest_of(Body(MILL), Body(MILL, (AXE,), wounds=3), Body(MILL, hidden=True))
    forest = after(forest, roll(Move.STRIKE, 1), None, roll(Move.HIDE)).forest
    assert (forest.seen_by(0), forest.place(MILL).lying) == ([], (AXE,))
    forest = after(forest, roll(Move.SEARCH, None, outcome), None, roll(Move.HIDE)).forest
    assert (forest.bodies[0].carried, forest.seen_by(0)) == (carried, seen)
    assert forest.place(MILL).lying == (() if carried else (AXE,))


def test_a_complete_search_finds_a_kind_of_thing_that_is_not_yet_carried():
    carried = tuple(things.from_gift("", kind) for kind in ThingKind if kind is not ThingKind.TOOL)
    forest = forest_of(Body(MILL, carried), Body(OAK))
    found = [after(forest, roll(Move.SEARCH, None, each)).forest.bodies[0].carried[3:] for each in (MODERATE, COMPLETE)]
    assert [[thing.kind for thing in each] for each in found] == [[], [ThingKind.TOOL]]


def test_a_lone_searcher_finds_tracks_but_never_those_of_the_hidden():
    forest = forest_of(Body(MILL), Body(POND, hidden=True), Body(OAK))
    assert after(forest, roll(Move.SEARCH), roll(Move.HIDE)).forest.bodies[0].tracks_to == OAK
    assert after(forest, roll(Move.SEARCH), roll(Move.HIDE), roll(Move.HIDE)).forest.bodies[0].tracks_to is None


def test_tracks_never_lead_where_nobody_can_go_next_turn():
    forests = [forest_of(Body(MILL), Body(OAK), oak={"burns_on": turn}) for turn in (5, 6)]
    assert [after(forest, roll(Move.SEARCH)).forest.bodies[0].tracks_to for forest in forests] == [None, OAK]


def test_what_the_hidden_do_is_known_to_them_alone():
    turn = after(forest_of(Body(MILL), Body(MILL, hidden=True)), roll(Move.TRAP), roll(Move.HIDE))
    assert (known(turn, 0), known(turn, 1)) == ([EventKind.SET_TRAP], [EventKind.STAYED_HIDDEN, EventKind.SET_TRAP])


def test_a_witness_is_not_told_who_else_saw_an_event():
    turn = after(
        forest_of(Body(MILL), Body(MILL), Body(MILL, hidden=True)), roll(Move.STRIKE, 1), None, roll(Move.HIDE)
    )
    assert turn.forest.bodies[2].hidden
    assert any(2 in event.known_to and 0 in event.known_to for event in turn.events)
    assert {event.known_to for event in knowledge.witnessed(turn.events, 0)} == {()}


def test_tending_another_heals_them_in_plain_sight():
    turn = after(forest_of(Body(MILL, wounds=1, hidden=True), Body(MILL, wounds=1)), roll(Move.TEND, 1))
    assert (turn.forest.bodies[0].hidden, wounds(turn)) == (False, [1, 0])
    assert EventKind.TENDED in known(turn, 1)


def test_whoever_sees_a_rival_sees_their_last_move_and_whether_they_were_its_target():
    forest = forest_of(Body(MILL), Body(MILL), Body(MILL), Body(MILL))
    forest = after(forest, roll(Move.SEARCH), roll(Move.LURE, 0), roll(Move.GUARD, 1), None).forest
    seen = knowledge.situation(forest, 0, [Stats()] * 4).seen
    assert [(figure.last_move, figure.aimed_at_you, figure.idled) for figure in seen] == [
        (Move.LURE, True, False),
        (Move.GUARD, False, False),
        (None, False, True),
    ]


def test_the_fire_wounds_those_who_stay_and_credits_nobody():
    forest = forest_of(Body(MILL, wounds=3), Body(MILL, wounds=3), mill={"burns_on": 1})
    assert after(forest, roll(Move.HIDE), roll(Move.GO, POND)).deaths == (Casualty(0, None),)


def test_a_player_who_leaves_dies_and_a_kill_that_turn_keeps_its_credit():
    forest = forest_of(Body(MILL), Body(MILL, wounds=3), Body(POND))
    assert after(forest, roll(Move.STRIKE, 1), leaving=[1, 2]).deaths == (Casualty(1, 0), Casualty(2, None))


def test_a_trap_falls_apart_on_the_very_turn_that_its_maker_dies():
    forest = forest_of(Body(MILL), Body(OAK, wounds=3), Body(OAK), pond={"traps": (Trap(1, 2),)})
    assert wounds(after(forest, roll(Move.GO, POND, MODERATE, FAILURE), None, roll(Move.STRIKE, 1)))[0] == 0


def test_a_trap_too_deals_one_wound_while_all_are_groggy():
    forests = [replace(forest_of(Body(MILL), Body(OAK), pond={"traps": (Trap(1, 2),)}), turn=turn) for turn in (3, 4)]
    assert [wounds(after(forest, roll(Move.GO, POND, MODERATE, FAILURE)))[0] for forest in forests] == [1, 2]


def test_picking_up_a_second_of_a_kind_is_told_as_a_refill():
    forest = forest_of(
        Body(MILL, (Thing(ThingKind.RANGED, "bow", 1),)), mill={"lying": (things.new(ThingKind.RANGED, "gun"),)}
    )
    turn = after(forest, roll(Move.SEARCH))
    assert (known(turn, 0), turn.forest.bodies[0].carried) == (
        [EventKind.REFILLED],
        (Thing(ThingKind.RANGED, "bow", 3),),
    )
