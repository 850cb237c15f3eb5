from collections import Counter
from dataclasses import replace

import pytest

from bot import dice
from tests import cases

KEY = bytes(range(32))


@pytest.mark.parametrize("case", cases.load("dice")["dice"], ids=lambda case: f"die {case['index']}")
def test_worked_dice(case):
    key = bytes.fromhex(case["key"])
    assert dice.commitment(key) == case["commitment"]
    assert dice.roll(key, case["index"], case["nonce"], case["sides"]).value == case["value"]


@pytest.mark.parametrize("sides", [4, 10, 12, 20])
def test_every_face_comes_up_about_equally(sides):
    counts = Counter(dice.roll(KEY, index, 1, sides).value for index in range(1000 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())


def test_verify_names_the_first_die_that_was_changed_or_dropped():
    rolled = [dice.roll(KEY, index, 7, 20) for index in range(3)]
    committed = dice.commitment(KEY)
    dice.verify(KEY, committed, rolled)
    with pytest.raises(dice.Mismatch, match="Die 1 is recorded as"):
        dice.verify(KEY, committed, [rolled[0], replace(rolled[1], value=rolled[1].value % 20 + 1), rolled[2]])
    with pytest.raises(dice.Mismatch, match="Die 1 is missing"):
        dice.verify(KEY, committed, [rolled[0], rolled[2]])
    with pytest.raises(dice.Mismatch, match="commitment"):
        dice.verify(bytes(32), committed, rolled)
