"""Conditions, as GMs type them and as they count."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.survival.rules import checks, conditions
from bot.survival.rules.checks import Part
from bot.survival.rules.conditions import Condition, Modifier
from bot.survival.rules.stats import Stats

ANKLE = Condition("sprained ankle", (Modifier("finesse", -2),), last_turn=7)


@pytest.mark.parametrize(
    "typed",
    [
        "sprained ankle: finesse -2, 3 turns",
        "sprained ankle:Finesse −2 3 turns.",
        "- sprained  ankle : for 3 turns, -2 to fin",
        "sprained ankle： FIN–2 and until turn 7;",
        "\nsprained ankle: finesse: - 2, 3 turns left\n",
    ],
)
def test_a_condition_is_read_however_it_is_typed(typed):
    assert conditions.read(typed, next_roll=5) == (ANKLE,)


def test_every_detail_is_optional():
    assert conditions.read("poisoned: secret, 2 turns; well-fed\nsecret admirer; cursed: -1, strength +3", 1) == (
        Condition("poisoned", last_turn=2, secret=True),
        Condition("well-fed"),
        Condition("secret admirer"),
        Condition("cursed", (Modifier("", -1), Modifier("strength", 3))),
    )


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Ankle −2 until turn 5", "where does the name end"),
        ("poisoned: 2 turns; secret", "meant to be secret"),
        ("poisoned — Secret", "meant to be secret"),
        ("poisoned [secret]: -1", "meant to be secret"),
        ("secretly poisoned", "meant to be secret"),
        ("poisoned (secret)", "where does the name end"),
        ("dazed for 2 turns", "where does the name end"),
        ("limp: finesse 2", "what does “finesse 2” mean"),
        ("limp: luck -2", "what does “luck -2” mean"),
        ("poisoned: secret, bandaged arm", "what does “bandaged arm” mean"),
        ("limp: 0 turns", "How long"),
        ("limp: until turn 4", "How long"),
        ("limp: 2 turns, 3 turns", "How long"),
        ("limp: -21", "from -20 to"),
        ("limp: fin -1, fin -2", "one modifier"),
        (": -1", "cannot be empty"),
        ("limp; Limp", "same name"),
        ("x" * 81, "80 characters"),
        (";".join("abcdefghijk"), "10 conditions at most"),
    ],
)
def test_what_cannot_be_understood_is_asked_about(typed, asked):
    with pytest.raises(Refusal, match=asked):
        conditions.read(typed, next_roll=5)


@given(
    st.dictionaries(st.sampled_from(["", *checks.SKILLS]), st.integers(-20, 20)),
    st.none() | st.integers(5, 72),
    st.booleans(),
)
def test_a_form_that_is_sent_back_unchanged_changes_nothing(modifiers, last_turn, secret):
    condition = Condition("old wound", tuple(Modifier(*each) for each in modifiers.items()), last_turn, secret)
    assert conditions.read(conditions.write(condition, 5), 5) == (condition,)


@pytest.mark.parametrize(
    ("stats", "difficulty", "counted"),
    [
        (("finesse",), -3, -6),
        (("strength", "finesse"), -3, -6),
        (("strength",), -3, -4),
        ((), 0, -1),
        (("magic",), 0, 3),
        (("finesse",), -19, -20),
        (("intellect",), 19, 20),
    ],
)
def test_a_modifier_is_part_of_the_difficulty_of_each_part_that_uses_its_stat(stats, difficulty, counted):
    held = conditions.read("limp: finesse -2; tired: -1; inspired: intellect +4", 1)
    assert conditions.apply(Part(stats, difficulty), held).difficulty == counted


def test_lunacy_offsets_a_condition_like_any_penalty():
    part = conditions.apply(Part(("finesse",), 0), [ANKLE])
    assert checks.resolve(part, Stats(lunacy=1), die=5).total == 4
