"""Conditions, as GMs type them and as they count."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.survival.rules import checks, condition_lists, conditions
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
    assert condition_lists.read(typed, next_roll=5) == (ANKLE,)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bandaged arm", "bandaged arm"),
        ("well-fed", "well-fed"),
        ("cold, wet and hungry", "cold, wet and hungry"),
        ("3 broken ribs", "3 broken ribs"),
        ("2nd-degree burns: -1", "2nd-degree burns: -1"),
        ("broken arm (left): str -2", "broken arm (left): strength -2"),
        ("🩸 Bleeding", "🩸 Bleeding"),
        ("Giant strength: +2", "Giant strength: +2"),
        ("cursed: -1, strength +3", "cursed: -1, strength +3"),
        ("Infected bite (hidden)", "Infected bite: secret"),
        ("Poisoned (GM only)", "Poisoned: secret"),
        ("Poisoned [DM-only]", "Poisoned: secret"),
        ("Poisoned - hidden from the player", "Poisoned: secret"),
        ("poisoned — Secret", "poisoned: secret"),
        ("Poisoned (hidden; 2 turns)", "Poisoned: 2 turns, secret"),
        ("poisoned: 2 turns; secret", "poisoned: 2 turns, secret"),
        ("Poisoned\n(hidden)", "Poisoned: secret"),
        ("poisoned [secret]: -1", "poisoned: -1, secret"),
        ("||Cursed||: -2", "Cursed: -2, secret"),
        ("||Cursed: -2||", "Cursed: -2, secret"),
        ("secret poison: -1", "poison: -1, secret"),
        ("secretly poisoned", "poisoned: secret"),
        ("[secret] marked", "marked: secret"),
        ("GM only: marked", "marked: secret"),
        ("毒（ｓｅｃｒｅｔ）", "毒: secret"),
        ("Reeling 2 rounds", "Reeling: 2 turns"),
        ("Blinded for two turns", "Blinded: 2 turns"),
        ("Blinded for the next 2 turns", "Blinded: 2 turns"),
        ("Stunned next turn", "Stunned: 1 turn"),
        ("Stunned for an hour", "Stunned: 1 turn"),
        ("Stunned - 2 turns", "Stunned: 2 turns"),
        ("Stunned-2 turns", "Stunned: 2 turns"),
        ("Stunned (1 more turn)", "Stunned: 1 turn"),
        ("hungry: 12 hours", "hungry: 12 turns"),
        ("Ankle −2 until turn 6", "Ankle: -2, 2 turns"),
        ("leg wound (-2 finesse)", "leg wound: finesse -2"),
        ("Sick → -1", "Sick: -1"),
        ("Limp -2 STR & -1 FIN", "Limp: strength -2, finesse -1"),
        ("Stunned-1", "Stunned: -1"),
        ("捻挫　－２", "捻挫: -2"),
        ("Twisted knee minus 2 finesse", "Twisted knee: finesse -2"),
        ("Blessed plus one", "Blessed: +1"),
        ("Blessed - +1 to all checks", "Blessed: +1"),
        ("broken arm: -2 to strength and finesse", "broken arm: strength -2, finesse -2"),
        ("broken arm STR/DEX -2", "broken arm: strength -2, finesse -2"),
        ("drunk -2 fin +1 cha", "drunk: finesse -2, charisma +1"),
        ("drunk fin -2 cha +1", "drunk: finesse -2, charisma +1"),
        ("drunk: -2 to finesse, charisma +1", "drunk: finesse -2, charisma +1"),
        ("Winded, -1 to all rolls. 3 turns left.", "Winded: -1, 3 turns"),
        ("1. **Limp** | -1 penalty on all finesse rolls | permanent", "Limp: finesse -1"),
    ],
)
def test_what_forum_gms_write_is_understood(typed, meant):
    (condition,) = condition_lists.read(typed, 5)
    assert condition.understood
    assert conditions.write(condition, 5) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "Dazed [2]",
        "Dazed - 2",
        "Exhaustion 2",
        "Bleeding x2",
        "HP: 5/10",
        "HP -3",
        "Strength -2",
        "Strength: -2",
        "COVID-19",
        "dazzled perception -2",
        "cold, wet -1",
        "bleeding: dies in 3 turns",
        "dies in 3 turns",
        "bleeding -1 per turn",
        "bleeding 1-2 turns",
        "bleeding every 2 turns",
        "will turn at midnight",
        "feverish (do not tell her)",
        "feverish, don’t tell her",
        "feverish but she has no idea",
        "infected unknown to him",
        "Poisoned - slow acting",
        "Poisoned 🤫",
        "Poisoned, undisclosed",
        "cursed for me only",
        "Stunned skip a turn",
        "poisoned?",
        "~~poisoned~~",
        "||poisoned; cursed||",
        "Hidden",
        "hidden in the reeds",
        "limp: finesse 2",
        "limp: luck -2",
        "limp: -1.5",
        "limp: -1d4",
        "limp: -10%",
        "poisoned: secret, bandaged arm",
        "limp: 0 turns",
        "limp: until turn 4",
        "limp: 2 turns, 3 turns",
        "limp: -21",
        "limp: fin -1, fin -2",
        ": -1",
        "x" * 81,
    ],
)
def test_what_is_not_wholly_understood_is_kept_as_typed_and_hidden_and_changes_no_roll(typed):
    assert condition_lists.read(typed, 5) == (Condition(typed, secret=True, understood=False),)


@pytest.mark.parametrize("typed", ["None", "none.", "N/A", "(none)", "-", "—", "no conditions", " ; \n"])
def test_none_is_no_condition(typed):
    assert condition_lists.read(typed, 5) == ()


@pytest.mark.parametrize(
    "typed",
    [
        "limp\nSecret:\npoisoned\ncursed",
        "limp; **Hidden:** poisoned; cursed",
        "limp\nfeverish; do not tell her",
        "limp\nfeverish\n(she must not find out)",
    ],
)
def test_a_word_about_secrecy_covers_what_it_stands_beside(typed):
    assert [each.name for each in condition_lists.read(typed, 5) if not each.secret] == ["limp"]


def test_a_second_of_one_name_and_an_eleventh_are_kept_without_counting():
    assert [each.understood for each in condition_lists.read("limp: -1; Limp: -2", 5)] == [True, False]
    assert [each.name for each in condition_lists.read(";".join("bcdefghijkl"), 5) if not each.understood] == ["l"]


WORDS = st.from_regex(r"limp|Fin|str|all|secret|None|turns|and|minus|two|[-+2５٣ı():,;\n]|[|]{2}", fullmatch=True)
LISTS = st.lists(WORDS | st.just(" "), max_size=14).map("".join) | st.text(max_size=30)


@given(LISTS)
def test_nothing_in_the_secret_list_is_seen_however_it_is_worded(typed):
    assert all(each.secret for each in condition_lists.read(typed, 5, secret=True))


@given(LISTS, st.booleans())
def test_a_form_that_is_sent_back_unchanged_changes_nothing(typed, secret):
    held = condition_lists.read(typed, 5, secret=secret)
    shown = "\n".join(condition_lists.as_typed(held, 5, secret=secret))
    assert condition_lists.read(shown, 5, held, secret=secret) == held


def test_a_name_that_is_shown_already_stays_shown():
    held = (Condition("secret admirer"), Condition("Dazed [2]"))
    assert condition_lists.read("secret admirer\nDazed [2]\nlimp", 5, held) == (*held, Condition("limp"))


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
    held = condition_lists.read("limp: finesse -2; tired: -1; inspired: intellect +4", 1)
    assert conditions.apply(Part(stats, difficulty), held).difficulty == counted


def test_lunacy_offsets_a_condition_like_any_penalty():
    part = conditions.apply(Part(("finesse",), 0), [ANKLE])
    assert checks.resolve(part, Stats(lunacy=1), die=5).total == 4
