import pytest

from bot.survival.rules.referee import things
from bot.survival.rules.referee.events import Edge, EventKind
from bot.survival.rules.referee.forest import Body
from bot.survival.rules.referee.moves import Move
from tests.rules.survival.referee.scenes import COMPLETE, FAILURE, MILL, MODERATE, after, forest_of, known, roll, wounds

ARMED = Body(MILL, (things.from_gift("a bow"),))
DUEL, THREE = forest_of(ARMED, ARMED), forest_of(ARMED, ARMED, ARMED)
ATTACKS = (Move.STRIKE, Move.SHOOT, Move.CAST)
WINNERS_AND_LOSERS = [
    *((attack, Move.LURE) for attack in ATTACKS),
    (Move.LURE, Move.GUARD),
    *((Move.GUARD, attack) for attack in ATTACKS),
]


def edges(turn):
    return [event.edge for event in turn.events if event.what is EventKind.ATTACKED]


@pytest.mark.parametrize(("winner", "loser"), WINNERS_AND_LOSERS)
@pytest.mark.parametrize("losers_die", [2, 12])
def test_the_loser_deals_nothing_and_the_winner_one_wound_more_whatever_the_dice(winner, loser, losers_die):
    turn = after(DUEL, roll(winner, 1), roll(loser, 0, COMPLETE, die=losers_die))
    assert (wounds(turn), edges(turn)) == ([0, 2], [Edge.WON])
    assert known(turn, 1) == [EventKind.BEATEN, EventKind.ATTACKED]
    assert [body.last_enemy for body in turn.forest.bodies] == [1, 0]


@pytest.mark.parametrize(("one", "other"), [(Move.STRIKE, Move.CAST), (Move.LURE, Move.LURE), (Move.GUARD, Move.GUARD)])
def test_with_the_same_way_both_land(one, other):
    turn = after(DUEL, roll(one, 1, COMPLETE), roll(other, 0))
    assert (wounds(turn), edges(turn)) == ([1, 2], [None, None])


@pytest.mark.parametrize("answer", [roll(Move.STRIKE, 0, COMPLETE), roll(Move.GUARD, 0, FAILURE)])
def test_a_guard_that_fails_deals_nothing_and_still_stops_an_attack(answer):
    assert wounds(after(DUEL, roll(Move.GUARD, 1, FAILURE), answer)) == [0, 0]


def test_a_failure_deals_nothing_even_to_a_turned_back():
    assert wounds(after(DUEL, roll(Move.STRIKE, 1, FAILURE), roll(Move.SEARCH))) == [0, 0]


@pytest.mark.parametrize("theirs", [roll(Move.SEARCH), roll(Move.GUARD, 2), None])
def test_a_guard_does_nothing_unless_the_rival_aims_at_you(theirs):
    turn = after(THREE, roll(Move.GUARD, 1, COMPLETE), theirs)
    assert wounds(turn) == [0, 0, 0]
    assert EventKind.GUARDED_IN_VAIN in known(turn, 0)


def test_a_guard_stops_only_the_rival_that_it_names():
    assert wounds(after(THREE, roll(Move.GUARD, 1), roll(Move.STRIKE, 0), roll(Move.STRIKE, 0))) == [1, 2, 0]


@pytest.mark.parametrize("move", [Move.STRIKE, Move.LURE])
@pytest.mark.parametrize(
    ("hidden", "theirs", "dealt", "edge"),
    [
        (False, roll(Move.SEARCH), 2, Edge.TURNED_BACK),
        (False, None, 2, Edge.TURNED_BACK),
        (False, roll(Move.GUARD, 2), 1, None),
        (True, roll(Move.SEARCH), 1, None),
    ],
)
def test_someone_who_is_not_fighting_takes_one_wound_more_except_from_ambush(move, hidden, theirs, dealt, edge):
    turn = after(forest_of(Body(MILL, hidden=hidden), Body(MILL), Body(MILL)), roll(move, 1), theirs)
    assert (wounds(turn)[1], edges(turn)) == (dealt, [edge])


@pytest.mark.parametrize(("move", "edge"), [(Move.STRIKE, Edge.WON), (Move.CAST, None)])
def test_no_blow_deals_more_than_three(move, edge):
    turn = after(DUEL, roll(move, 1, COMPLETE), roll(Move.LURE, 0))
    assert (wounds(turn), edges(turn)) == ([0, 3], [edge])


@pytest.mark.parametrize(
    ("number", "outcome", "dealt", "edge"),
    [(3, COMPLETE, 1, Edge.GROGGY), (3, MODERATE, 1, None), (4, COMPLETE, 3, Edge.WON)],
)
def test_for_three_turns_no_blow_deals_more_than_one_wound(number, outcome, dealt, edge):
    turn = after(forest_of(ARMED, ARMED, turn=number), roll(Move.STRIKE, 1, outcome), roll(Move.LURE, 0))
    assert (wounds(turn), edges(turn)) == ([0, dealt], [edge])


@pytest.mark.parametrize(("victims_wounds", "after_it"), [(2, [0, 4]), (1, [3, 3])])
def test_a_kill_heals_all_of_the_killers_wounds(victims_wounds, after_it):
    forest = forest_of(Body(MILL, wounds=3), Body(MILL, wounds=victims_wounds))
    assert wounds(after(forest, roll(Move.STRIKE, 1), roll(Move.LURE, 0))) == after_it
