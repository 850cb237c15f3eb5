import json

import pytest
from hypothesis import given

from bot.dice import Mismatch
from bot.endurance.rules import record, run_log
from bot.endurance.rules.race import Move
from bot.endurance.rules.record import Record
from tests.rules.endurance.strategies import KEY, logs


def written(*moves):
    played = run_log.begin(KEY, 1, full_legs=False)
    for nonce, move in enumerate(moves, 2):
        played = run_log.play(played, move, KEY, nonce)
    return json.loads(record.write(played, KEY, 1).model_dump_json())


def verify(fields):
    return record.verify(Record.model_validate(fields))


@given(logs())
def test_any_run_verifies_once_it_is_over(played):
    played = run_log.halt(played, KEY, 0)
    risks = played.risks_allowed
    opening = next(nonce for nonce in range(99) if run_log.begin(KEY, nonce, full_legs=False).run.risks == risks)
    text = record.write(played, KEY, opening).model_dump_json()
    assert record.verify(Record.model_validate_json(text)).startswith("Verified")


def test_the_key_is_withheld_while_running_and_the_summary_says_so():
    fields = written(Move.ROLL)
    assert fields["key"] is None
    assert KEY.hex() not in json.dumps(fields)
    assert "NOT checked" in verify(fields)


def test_the_documented_fields_are_enough():
    fields = written(Move.ROLL, Move.STOP)
    names = ["format", "game", "commitment", "key", "dice", "moves", "distance", "exhaustion", "ended", "score"]
    assert f"score {fields['score']}" in verify({name: fields[name] for name in names})


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"score": 99}, "score as 99"),
        ({"distance": 99}, "distance as 99"),
        ({"exhaustion": 99}, "exhaustion as 99"),
        ({"ended": None}, "ended as null"),
        ({"ended": "scratched"}, "ended as scratched"),
        ({"key": "00" * 32}, "commitment"),
        ({"moves": ["stop"]}, r"Move 1 \(stop\) is against the rules"),
        ({"moves": ["roll", "stop", "roll"]}, r"Move 3 \(roll\) is against the rules"),
        ({"moves": ["roll", "roll"]}, "no more dice"),
        ({"moves": []}, "Die 1 belongs to no move"),
        ({"dice": []}, "The start needs a d4"),
        ({"full_legs": True}, "full legs"),
    ],
)
def test_a_changed_record_is_named(change, named):
    with pytest.raises(Mismatch, match=named):
        verify(written(Move.ROLL, Move.STOP) | change)


@pytest.mark.parametrize(
    ("change", "named"), [({"value": 11}, "cannot show"), ({"sides": 20}, "is a d20"), ({"index": 5}, "missing")]
)
def test_impossible_dice_are_named_even_without_the_key(change, named):
    fields = written(Move.ROLL)
    fields["dice"][1] |= change
    with pytest.raises(Mismatch, match=named):
        verify(fields)


def test_a_changed_die_is_named_even_when_the_sum_is_kept():
    fields = written(Move.ROLL, Move.STOP)
    fields["dice"][1]["value"] += 1
    fields["dice"][2]["value"] -= 1
    with pytest.raises(Mismatch, match="Die 1 is recorded as"):
        verify(fields)
