from dataclasses import replace

from bot.survival.rules.referee import show
from bot.survival.rules.referee.events import EventKind, RefereeEvent
from bot.survival.rules.referee.forest import Body, Trap
from bot.survival.rules.referee.moves import Move
from bot.survival.rules.referee.show import AwardKind
from tests.rules.survival.referee.scenes import COMPLETE, FAILURE, MILL, MODERATE, OAK, POND, after, forest_of, roll


def told(turn):
    return [(event.what, event.who) for event in show.for_the_channel(turn.events, turn.forest)]


def test_every_death_is_told_and_the_best_three_of_the_other_blows():
    bodies = [Body(MILL, wounds=3 * (who < 10 and who % 2)) for who in range(20)]
    outcomes = [MODERATE] * 5 + [FAILURE, COMPLETE, FAILURE, MODERATE, COMPLETE]
    rolls = [each for pair, outcome in enumerate(outcomes) for each in (roll(Move.STRIKE, pair * 2 + 1, outcome), None)]
    events = told(after(forest_of(*bodies), *rolls))
    assert sorted(who for what, who in events if what is EventKind.KILLED) == [0, 2, 4, 6, 8]
    assert sorted(who for what, who in events if what is EventKind.ATTACKED and who > 8) == [12, 16, 18]


def test_no_blow_is_told_that_would_place_someone_who_is_now_hidden():
    forest = forest_of(Body(MILL, hidden=True), Body(MILL))
    assert told(after(forest, roll(Move.STRIKE, 1), roll(Move.HIDE, None, MODERATE))) == []
    assert told(after(forest, roll(Move.STRIKE, 1), roll(Move.HIDE, None, FAILURE))) != []


def test_nothing_is_told_of_traps_that_are_set_of_healing_or_of_idling():
    forest = forest_of(Body(MILL), Body(MILL, wounds=2), Body(MILL), Body(MILL))
    assert told(after(forest, roll(Move.TRAP), roll(Move.TEND, 1), roll(Move.GO, POND))) == []


def test_the_channel_gets_neither_the_witnesses_nor_that_a_victim_was_not_fighting():
    turn = after(
        forest_of(Body(MILL), Body(MILL), Body(MILL, hidden=True)), roll(Move.STRIKE, 1), None, roll(Move.HIDE)
    )
    (blow,) = (event for event in turn.events if event.what is EventKind.ATTACKED)
    assert blow.edge
    assert show.for_the_channel(turn.events, turn.forest) == (replace(blow, known_to=(), edge=None),)


def test_a_character_dies_of_the_last_thing_that_harmed_them():
    forest = forest_of(Body(MILL, wounds=1), Body(MILL), Body(OAK), pond={"traps": (Trap(2, 2),)})
    turn = after(forest, roll(Move.GO, POND, MODERATE, FAILURE), roll(Move.STRIKE, 0))
    assert show.last_blow(turn.events, 0).what is EventKind.TRAPPED


def test_those_who_lasted_equally_long_share_a_placing():
    assert show.placings({0: 25, 1: 25, 2: 4, 3: 9, 4: 9}) == {0: 1, 1: 1, 2: 5, 3: 3, 4: 3}


def test_an_award_needs_a_sole_leader_who_did_it_twice():
    def event(what, who, whom=None, amount=0):
        return RefereeEvent(what, who, MILL, whom=whom, amount=amount)

    events = [
        *[event(EventKind.BEATEN, 0, whom=1)] * 2,
        *[event(EventKind.SPRANG, 0, whom=2), event(EventKind.SPRANG, 2, whom=0)] * 2,
        event(EventKind.FOUND, 0),
        *(event(EventKind.ATTACKED, 1, whom=2, amount=2), event(EventKind.BURNED, 2, amount=1)),
    ]
    assert show.awards(events, first_killer=0) == {
        AwardKind.FIRST_BLOOD: (0, 1),
        AwardKind.BEST_READER: (1, 2),
        AwardKind.MOST_WOUNDS_TAKEN: (2, 3),
    }


def test_a_kill_by_a_distant_trap_heals_its_maker_without_telling_those_beside_them():
    forest = forest_of(Body(MILL, wounds=3), Body(OAK, wounds=2), Body(OAK), pond={"traps": (Trap(1, 2),)})
    turn = after(forest, roll(Move.GO, POND, MODERATE, FAILURE))
    assert [event.known_to for event in turn.events if event.what is EventKind.RECOVERED] == [(1,)]


def test_when_two_trade_blows_both_are_told():
    rolls = [roll(Move.STRIKE, who ^ 1, COMPLETE if who % 2 else FAILURE) for who in range(6)]
    fighters = {who for _, who in told(after(forest_of(*[Body(MILL)] * 6), *rolls))}
    assert len(fighters) == 4
    assert fighters == {who ^ 1 for who in fighters}
