import json
from pathlib import Path
from typing import Annotated

import typer

from bot import proof
from bot.cli.common import fail
from bot.dice import Mismatch

LARGEST = 2 << 20
MOST_VALUES = 20_000
"""Several times what the longest game writes. Each wrong value costs kilobytes to describe, so this bounds memory."""


def verify(file: Annotated[Path, typer.Argument(help="A record.json from either game.")]) -> None:
    """Recompute a record's dice and arithmetic, and say what that proves. Exits with 1 at the first mismatch."""
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST + 1)
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    if len(data) > LARGEST:
        fail(f"{file} is over 2 MB, which no record is.")
    try:
        typer.echo(_check(data))
    except Mismatch as mismatch:
        fail(_one_line(str(mismatch)))


def _check(data: bytes) -> str:
    from pydantic import Field, TypeAdapter, ValidationError

    from bot.endurance.rules import record as endurance
    from bot.survival.rules import record as survival

    either = Annotated[endurance.Record | survival.Record, Field(discriminator="game")]
    try:
        record: endurance.Record | survival.Record = TypeAdapter(either).validate_python(_read_json(data))
    except ValidationError as error:
        problem = error.errors(include_url=False, include_context=False, include_input=False)[0]
        where = ".".join(map(str, problem["loc"][1:])) or "game"
        fail(_one_line(f"That is not a record that I can read. At {where}: {problem['msg']}."))
    return endurance.verify(record) if isinstance(record, endurance.Record) else survival.verify(record)


def _read_json(data: bytes) -> object:
    try:
        values = [json.loads(data)]
    except (ValueError, RecursionError) as error:
        fail(f"That is not a record, because it is not JSON: {error}.")
    for value in values:  # grows as it is walked
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > MOST_VALUES:
            fail(f"That file holds over {MOST_VALUES:,} values, which no record does.")
    return values[0]


def _one_line(reason: str) -> str:
    """Tame a reason that quotes the file."""
    return proof.visible(reason[:300])
