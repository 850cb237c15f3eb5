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


def run_or_fail(work: Coroutine[object, object, T], *, fast_loop: bool = False) -> T:
    """Run work on a database, or fail saying why that database cannot be used.

    `fast_loop` asks for uvloop. Windows does not have it, and the demo's simulated server cannot run on it.
    """
    import asyncio

    from bot.storage.database import UnusableDatabase

    try:
        if sys.platform != "win32" and fast_loop:
            import uvloop

            return uvloop.run(work)
        return asyncio.run(work)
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
