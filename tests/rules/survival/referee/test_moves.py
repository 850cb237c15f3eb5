import pytest

from bot.errors import Refusal
from bot.survival.rules.checks import Part
from bot.survival.rules.referee import moves, things
from bot.survival.rules.referee.forest import Body, Trap
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stats
from tests.rules.survival.referee.scenes import KEY, MILL, OAK, POND, forest_of

AXE, BOW = things.new(ThingKind.WEAPON, "axe"), things.new(ThingKind.RANGED, "bow")
BURNING = {"burns_on": 1}


def choose(forest, move, target=None):
    return moves.choose(forest, 0, Stats(), Choice(move, target), KEY)


def refusal(forest, move, target=None):
    with pytest.raises(Refusal) as refused:
        choose(forest, move, target)
    return str(refused.value)


@pytest.mark.parametrize(
    ("gift", "kind", "noun"),
    [
        ("My grandfather’s AXE", ThingKind.WEAPON, "axe"),
        ("a pistol with bullets", ThingKind.RANGED, "pistol"),
        ("First Aid Kit", ThingKind.MEDICINE, "first-aid kit"),
        ("six throwing knives", ThingKind.RANGED, "throwing knife"),
        ("a Swiss Army knife", ThingKind.TOOL, "swiss army knife"),
        ("a bowl of batteries", ThingKind.TOOL, "tool"),
    ],
)
def test_a_gifts_kind_is_guessed_from_its_words(gift, kind, noun):
    thing = things.from_gift(gift)
    assert (thing.kind, thing.noun) == (kind, noun)


def test_its_owner_can_make_a_gift_another_kind():
    assert things.from_gift("a frying pan", ThingKind.RANGED) == things.Thing(
        ThingKind.RANGED, "ranged weapon", 3, is_gift=True
    )


@pytest.mark.parametrize(
    ("body", "choice", "part"),
    [
        (Body(MILL), Choice(Move.STRIKE, 1), Part(("strength",), -2 - 2)),
        (Body(MILL, (AXE,)), Choice(Move.STRIKE, 1), Part(("strength",), -2 + 3 - 2)),
        (Body(MILL, (BOW,), hidden=True), Choice(Move.SHOOT, 1), Part(("finesse",), -2 + 1 + 3)),
        (Body(MILL, hidden=True), Choice(Move.GO, POND), Part(("finesse",), +6)),
    ],
)
def test_a_ruling_counts_things_ambush_and_half_of_the_victims_stat(body, choice, part):
    stats = [Stats(), Stats(finesse=5, charisma=-3)]
    assert moves.ruling(forest_of(body, Body(MILL)), 0, choice, stats) == (part,)


def test_only_anothers_trap_adds_a_part_to_a_journey():
    forest = forest_of(Body(MILL), Body(MILL), pond={"traps": (Trap(1, 2),)})
    parts = [moves.ruling(forest, who, Choice(Move.GO, POND), [Stats()] * 2) for who in (0, 1)]
    assert [len(ruling) for ruling in parts] == [2, 1]


@pytest.mark.parametrize("move", list(Move))
@pytest.mark.parametrize("company", [Body(MILL), Body(OAK)])
def test_no_answer_tells_the_hidden_from_the_absent_or_the_dead(move, company):
    others = [Body(MILL, hidden=True, wounds=1), Body(POND, wounds=1), Body(MILL, wounds=4)]
    forests = [forest_of(Body(MILL, (BOW,)), other, company) for other in others]
    assert len({refusal(forest, move, 1) for forest in forests} | {refusal(forests[0], move, "Nobody")}) == 1
    assert len({tuple(moves.possible(forest, 0, Stats(lunacy=1))) for forest in forests}) == 1


@pytest.mark.parametrize(
    ("move", "target", "why"),
    [
        (Move.SHOOT, 1, "nothing to shoot with"),
        (Move.CAST, 1, "no magic"),
        (Move.TEND, None, "no wound"),
        (Move.TEND, 1, "They have no wound"),
        (Move.GO, MILL, "already"),
        (Move.GO, POND, "is burning"),
        (Move.GO, "Moon", "no such place"),
        (Move.STRIKE, 0, "in sight"),
    ],
)
def test_an_impossible_move_is_refused_with_its_reason(move, target, why):
    assert why in refusal(forest_of(Body(MILL), Body(MILL), pond=BURNING), move, target)


def test_nobody_hides_in_or_leaves_the_last_place():
    forest = forest_of(Body(MILL), pond=BURNING, oak=BURNING)
    assert "nobody can hide" in refusal(forest, Move.HIDE)
    assert "nowhere to go" in refusal(forest, Move.GO)


def test_with_no_target_it_is_a_safe_place_or_the_most_wounded():
    forest = forest_of(Body(MILL), Body(MILL, wounds=1), Body(MILL, wounds=3), pond={"burns_on": 6})
    assert choose(forest, Move.GO) == Choice(Move.GO, OAK)
    assert choose(forest, Move.STRIKE) == Choice(Move.STRIKE, 2)


def test_a_late_character_runs_from_fire_or_hides_for_three_turns():
    calm, burning = forest_of(Body(MILL)), forest_of(Body(MILL), mill=BURNING, pond=BURNING)
    assert moves.on_instinct(calm, 0, Stats(), 2, KEY) == Choice(Move.HIDE)
    assert moves.on_instinct(burning, 0, Stats(), 2, KEY) == Choice(Move.GO, OAK)
    assert moves.on_instinct(burning, 0, Stats(), 3, KEY) is None
