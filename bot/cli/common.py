"""How subcommands read settings and give up."""

import sys
from collections.abc import Coroutine
from typing import TYPE_CHECKING, NoReturn, TypeVar

import typer

if TYPE_CHECKING:
    from bot.app.settings import Settings

T = TypeVar("T")


def fail(line: object) -> NoReturn:
    """Print one line and exit with status 1."""
    typer.echo(line, err=True)
    raise typer.Exit(1)


def run_or_fail(work: Coroutine[object, object, T]) -> T:
    """Run work on a database, or fail saying why that database cannot be used."""
    from bot.storage.database import UnusableDatabase

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run  # a faster event loop, which Windows does not have

    try:
        return run(work)
    except UnusableDatabase as error:
        fail(error)


def load_settings() -> "Settings":
    """Read the settings, or fail naming the first that is wrong."""
    from pydantic import ValidationError

    from bot.app.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        message = problem["msg"].removeprefix("Value error, ")
        fail(f"{str(problem['loc'][0]).upper()}: {message}." if problem["loc"] else f"{message}.")
    except UnicodeError:
        fail("The .env file is not UTF-8. Save it again as UTF-8.")
