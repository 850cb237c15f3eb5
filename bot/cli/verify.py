"""`last-standing verify`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import fail
from bot.dice import Mismatch

LARGEST = 2 << 20


def verify(file: Annotated[Path, typer.Argument(help="A record.json from either game.")]) -> None:
    """Recompute a record's dice and arithmetic. Exits with 1 and names the first mismatch."""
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
        fail(mismatch)


def _check(data: bytes) -> str:
    import json

    from pydantic import Field, TypeAdapter, ValidationError

    from bot.endurance.rules import record as endurance
    from bot.survival.rules import record as survival

    either = Annotated[endurance.Record | survival.Record, Field(discriminator="game")]
    try:
        record: endurance.Record | survival.Record = TypeAdapter(either).validate_python(json.loads(data))
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"][1:])) or "game"
        fail(f"That is not a record that I can read. At {where}: {problem['msg']}.")
    except (ValueError, RecursionError) as error:
        fail(f"That is not a record, because it is not JSON: {error}.")
    return endurance.verify(record) if isinstance(record, endurance.Record) else survival.verify(record)
