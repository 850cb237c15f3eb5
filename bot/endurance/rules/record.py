"""A run's `record.json`, and the check that anyone can make of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from bot import dice
from bot.dice import Die, Mismatch
from bot.endurance.rules import race
from bot.endurance.rules.race import Ending, Kind, Move, Run
from bot.endurance.rules.run_log import RunLog

_HEX_32_BYTES = r"^[0-9a-fA-F]{64}$"


class Record(BaseModel):
    """Everything needed to recompute a run. The fields after `score` are optional."""

    format: Literal[1] = 1
    game: Literal["endurance"] = "endurance"
    commitment: str = Field(pattern=_HEX_32_BYTES)
    key: str | None = Field(pattern=_HEX_32_BYTES)
    dice: list[Die]
    moves: list[Move]
    distance: int
    exhaustion: int
    ended: Ending | None
    score: int
    full_legs: bool = False
    event: str | None = None
    kin: str | None = None
    tribe: str | None = None
    disqualified: bool = False
    stewards: list[str] = []
    posts: dict[int, str] = {}


def write(log: RunLog, key: bytes, opening_nonce: int) -> Record:
    """Write out a run. The key is withheld until the run is over."""
    run = log.run
    moves = [Move.RISK if roll.kind is Kind.RISK else Move.ROLL for roll in log.rolls]
    rolled = [Die(0, str(opening_nonce), race.OPENING_DIE, log.risks_allowed)]
    for roll in log.rolls:
        for sides, face in zip(race.DICE[roll.kind], roll.faces, strict=True):
            rolled.append(Die(len(rolled), str(roll.nonce), sides, face))
    return Record(
        commitment=dice.commitment(key),
        key=key.hex() if run.ended else None,
        dice=rolled,
        moves=[*moves, Move.STOP] if run.ended is Ending.STOPPED else moves,
        distance=run.distance,
        exhaustion=run.exhaustion,
        ended=run.ended,
        score=run.score,
        full_legs=run.full_legs,
    )


def verify(record: Record) -> str:
    """Sum up a correct record in one line, or raise `Mismatch` at the first fault in its dice or arithmetic."""
    if record.key is not None:
        dice.verify(bytes.fromhex(record.key), record.commitment, record.dice)
    run = _replay(record)
    for field in ("distance", "exhaustion", "ended", "score"):
        claimed, actual = getattr(record, field), getattr(run, field)
        if claimed != actual:
            raise Mismatch(f"The record gives {field} as {_show(claimed)}, but the dice give {_show(actual)}.")
    result = f"{run.distance}/{run.exhaustion}, {run.ended or 'still running'}, score {run.score}"
    if record.key is None:
        return f"The arithmetic holds ({result}), but the dice are NOT checked: the key is null until the run ends."
    return f"Verified: every die ({len(record.dice)}) follows from the key, and the arithmetic holds ({result})."


def _replay(record: Record) -> Run:
    remaining = iter(enumerate(record.dice))
    run = Run(risks=_take(remaining, race.OPENING_DIE, "The start"), full_legs=record.full_legs)
    for number, move in enumerate(record.moves, 1):
        if reason := race.objection(run, move):
            raise Mismatch(f"Move {number} ({move}) is against the rules. {reason.partition('. ')[0]}.")
        kind = race.kind_of(run, move)
        faces = [_take(remaining, sides, f"Move {number} ({move})") for sides in race.DICE[kind]] if kind else []
        run = race.play(run, move, faces)
    if spare := next(remaining, None):
        raise Mismatch(f"Die {spare[0]} belongs to no move.")
    if record.ended is Ending.SCRATCHED and not record.moves:
        return replace(run, ended=Ending.SCRATCHED)
    return run


def _take(remaining: Iterator[tuple[int, Die]], sides: int, user: str) -> int:
    index, die = next(remaining, (0, None))
    if die is None:
        raise Mismatch(f"{user} needs a d{sides}, but the record has no more dice.")
    if die.index != index:
        raise Mismatch(f"Die {index} is missing: the record has die {die.index} in its place.")
    if die.sides != sides:
        raise Mismatch(f"{user} needs a d{sides}, but die {index} is a d{die.sides}.")
    if not 1 <= die.value <= sides:
        raise Mismatch(f"Die {index} is recorded as {die.value}, which a d{sides} cannot show.")
    return die.value


def _show(value: object) -> str:
    return "null" if value is None else str(value)
