import re
import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from bot import dice
from tests import cases

KEY = bytes(range(32))
FIXED = cases.load("fixed-dice")


@pytest.mark.parametrize("case", cases.load("dice")["dice"], ids=lambda case: f"die {case['index']}")
def test_worked_dice(case):
    key = bytes.fromhex(case["key"])
    assert dice.commitment(key) == case["commitment"]
    assert dice.roll(key, case["index"], case["nonce"], case["sides"]).value == case["value"]


@pytest.mark.parametrize("case", FIXED["entries"], ids=lambda case: case["entry"])
def test_worked_entries(case):
    key = dice.entry_key(bytes.fromhex(case["event_key"]), case["entry"])
    assert key.hex() == case["key"]
    assert [dice.roll(key, n, dice.ENTRY_NONCE, sides).value for n, sides in enumerate(case["sides"])] == case["dice"]


@pytest.mark.parametrize("case", FIXED["actions"], ids=lambda case: case["action"])
def test_worked_actions(case):
    assert dice.action_nonce(case["action"]) == case["nonce"]
    assert dice.roll(bytes.fromhex(case["key"]), case["index"], case["nonce"], 12).value == case["die"]


def die_of_entry(number, sides):
    """Neighbouring accounts with the same kin, whose entries differ as little as any can."""
    key = dice.entry_key(KEY, f"{1_300_000_000_000_000_000 + number // 4}:1:Ash")
    return dice.roll(key, number % 4, dice.ENTRY_NONCE, sides)


def die_of_action(number, sides):
    return dice.roll(KEY, number % 72, dice.action_nonce(f"I take {number // 72} steps."), sides)


@pytest.mark.parametrize(
    ("roll", "sides", "chi_squared_at_one_in_a_thousand"),
    [(die_of_entry, 4, 16.27), (die_of_entry, 10, 27.88), (die_of_entry, 20, 43.82), (die_of_action, 12, 31.26)],
)
def test_each_kind_of_die_is_uniform(roll, sides, chi_squared_at_one_in_a_thousand):
    counts = Counter(roll(number, sides).value for number in range(1000 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < chi_squared_at_one_in_a_thousand


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
@pytest.mark.parametrize("shell", list(filter(shutil.which, ["sh", "bash", "zsh"])))
def test_the_manuals_openssl_recipe_prints_what_it_says_and_agrees_with_the_bot(shell):
    manual = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
    [functions] = re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    lines = "".join(re.findall(r"```console\n(.*?)```", manual, re.DOTALL)).splitlines()
    commands = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
    expected = [line for line in lines if not line.startswith("$ ")]
    assert dice.commitment(KEY) in expected
    case = FIXED["entries"][-1]
    commands.append(f"die $(hmac {case['event_key']} '{case['entry']}') 3 0 20")
    printed = subprocess.check_output([shell, "-c", "\n".join([functions, *commands])], text=True)
    assert printed.split() == [*expected, str(case["dice"][3])]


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
