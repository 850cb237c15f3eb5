"""A second thought that follows a field is asked about, however loosely it is worded."""

import pytest

from bot.errors import Refusal
from bot.survival.rules.stats import Stats
from tests.rules.sheets import read_form, read_sheet
from tests.rules.test_sheet import CLEAN, STATS, WREN, problems


def ending_with(last):
    return "\n".join(sorted(CLEAN.splitlines(), key=lambda line: line.startswith(last)))


@pytest.mark.parametrize(
    "remark",
    [
        "oops I meant -3 strength",
        "Whoops, strength was meant to be minus three",
        "EDIT: Strength is 0 now",
        "edit: swap strength and finesse",
        "wait, 3 strength and -2 finesse lol",
        "(actually put the 3 in intellect instead)",
        "Note: I want -5 for charisma",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("last", ["Lunacy", "Gift", "Description", "Name"])
def test_a_change_to_a_stat_is_asked_about_whichever_field_it_follows(last, gap, remark):
    (problem,) = problems(ending_with(last) + gap + remark)
    assert remark[:20] in problem
    assert "may be a correction" in problem


@pytest.mark.parametrize(
    "remark",
    [
        "actually make that 0",
        "-3 strength btw",
        "take charisma from -4 to -5",
        "can I have -3 in strength instead?",
        "could you swap finesse and intellect?",
        "wait her age is 32",
        "please change the gift to a rope",
        "thanks!\noh and drop my lunacy",
    ],
)
def test_a_change_that_would_be_left_out_as_chatter_is_asked_about(remark):
    (problem,) = problems(CLEAN + remark)
    assert "may be a correction" in problem


def test_a_swap_beside_a_number_is_asked_about():
    (problem,) = problems(CLEAN.replace("Strength: -2", "Strength: -2 (swap with finesse)"))
    assert "may be a correction" in problem


def test_a_correction_in_the_forms_box_of_stats_is_asked_about():
    with pytest.raises(Refusal, match="may be a correction"):
        read_form("Wren", "31", "Quiet.", "bow", STATS + "oops I meant -3 strength")


def test_a_correction_is_reported_beside_other_problems():
    assert len(problems(CLEAN.replace("Age: 31\n", "") + "oops I meant -3 strength")) == 2


@pytest.mark.parametrize(
    "remark",
    [
        "I took -4 charisma to pay for the finesse",
        "that finesse cost me 9 points",
        "let me know if I need to change the gift or my strength",
        "can't wait to see what lunacy does",
        "does lunacy 2 give better magic?",
        "actually really excited for this one",
        "I'm away for 2 days",
    ],
)
def test_a_remark_that_changes_nothing_is_left_out(remark):
    assert read_sheet(CLEAN + remark) == WREN


def test_a_correction_before_a_sheet_is_about_an_earlier_one():
    assert read_sheet(f"oops, I meant -2 strength and not -1. Here it is again\n{CLEAN}") == WREN


@pytest.mark.parametrize(
    "line",
    [
        "Actually, she has 2 brothers.",
        "Change came at age 12.",
        "She lost her strength instead, 3 winters ago.",
        "Note: her strength is patience.",
    ],
)
def test_a_story_is_not_a_correction(line):
    read = read_sheet(f"{ending_with('Description')}\n{line}")
    assert (read.description, read.stats) == (f"A quiet courier.\n{line}", Stats(-2, 3, 0, -4, 1))
