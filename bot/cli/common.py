"""How subcommands read settings and give up."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.config import Settings


def fail(line: object) -> NoReturn:
    """Print one line and exit with status 1."""
    typer.echo(line, err=True)
    raise typer.Exit(1)


def load_settings() -> "Settings":
    """Read the settings, or fail naming the first that is wrong."""
    from pydantic import ValidationError

    from bot.config import Settings

    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        message = problem["msg"].removeprefix("Value error, ")
        fail(f"{str(problem['loc'][0]).upper()}: {message}." if problem["loc"] else f"{message}.")
    except UnicodeError:
        fail("The .env file is not UTF-8. Save it again as UTF-8.")
