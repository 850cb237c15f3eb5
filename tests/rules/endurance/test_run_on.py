from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.endurance.rules import race, record, run_log
from bot.endurance.rules.race import Move, RollKind, Run
from bot.errors import Refusal
from tests.rules.endurance.strategies import KEY, logs

PRESS = 10**7
"""No earlier roll has this nonce."""

running = logs().filter(lambda log: not log.run.ended)


def ends_on_some_dice(run):
    """Try every fall of the dice, so as not to share the rule's own arithmetic."""
    falls = [[face] for face in range(1, 21)] if run.next_roll is RollKind.EXHAUSTION else [[1, 1], [10, 10]]
    return any(race.play(run, Move.ROLL, faces).ended for faces in falls)


@given(running, st.binary(min_size=32, max_size=32))
def test_run_on_gives_the_dice_and_the_record_of_single_presses(before, key):
    before = replace(before, fixed_by_entry=True)
    at_once = run_log.run_on(before, key, PRESS)

    one_by_one = run_log.play(before, Move.ROLL, key, PRESS)
    while not (one_by_one.run.ended or ends_on_some_dice(one_by_one.run)):
        one_by_one = run_log.play(one_by_one, Move.ROLL, key, PRESS + len(one_by_one.rolls))

    assert at_once.run == one_by_one.run
    assert record.write(at_once, key, 1) == record.write(one_by_one, key, 1)
    assert at_once.latest == at_once.rolls[len(before.rolls) :]


@given(running)
def test_only_its_first_roll_can_end_a_run_and_it_never_risks(before):
    after = run_log.run_on(before, KEY, PRESS)
    assert after.run.risks == before.run.risks
    assert len(after.latest) == 1 or not after.run.ended


@given(st.booleans(), st.binary(min_size=32, max_size=32))
def test_a_race_of_run_on_alone_verifies_under_either_scheme_of_dice(fixed_by_entry, key):
    log = run_log.begin(key, 1, full_legs=False, fixed_by_entry=fixed_by_entry)
    while not log.run.ended:
        log = run_log.run_on(log, key, PRESS + len(log.rolls))
    written = record.write(log, key, 1).model_copy(update={"event_commitment": "0" * 64})
    assert f"score {log.run.score}" in record.verify(written)
    with pytest.raises(Refusal, match="is over"):
        run_log.run_on(log, key, PRESS)


@pytest.mark.parametrize(
    ("distance", "exhaustion", "could_end"), [(10, 0, False), (9, 0, True), (99, 100, False), (99, 101, True)]
)
def test_a_roll_could_end_the_run_when_a_twenty_would_pass_a_limit(distance, exhaustion, could_end):
    at = Run(risks=0, distance=distance, exhaustion=exhaustion)
    assert race.could_end(replace(at, due=RollKind.EXHAUSTION)) is race.could_end(replace(at, skips=1)) is could_end
    assert not race.could_end(at)
