"""`last-standing backup`, `restore` and `move-to-postgres`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.app import health_file
from bot.cli.common import fail, load_settings, run_or_fail


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")]) -> None:
    """Copy the database to a SQLite file. It is safe while the bot runs."""
    from bot.storage import backups

    if file.exists():
        fail(f"{file} exists already. Name a new file.")
    run_or_fail(backups.back_up(load_settings().database_url, file))
    typer.echo(f"Backed up to {file}. It holds every game's secrets, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")]) -> None:
    """Fill the empty database that DATABASE_URL names from a backup."""
    from bot.storage import backups

    run_or_fail(backups.restore(file, load_settings().database_url))
    typer.echo(f"Restored {file}.")


def move_to_postgres(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgres://USER:PASSWORD@HOST/NAME.")],
) -> None:
    """Copy everything from SQLite to PostgreSQL, games in progress included. Stop the bot first."""
    settings = load_settings()
    if not url.startswith("postgres"):
        fail("URL must name a PostgreSQL database, like postgres://USER:PASSWORD@HOST/NAME.")
    if health_file.read(settings.health_file):
        fail("The bot is running, and whatever is played from now on would be left behind. Stop it first.")
    run_or_fail(_move(settings.database_url, url))
    typer.echo("Copied. Set DATABASE_URL to that URL and start the bot. The SQLite file is unchanged.")


async def _move(source_url: str, target_url: str) -> None:
    from bot.storage import backups
    from bot.storage.database import Database, UnusableDatabase

    async with Database(source_url) as source:
        if not source.is_sqlite:
            raise UnusableDatabase("DATABASE_URL names PostgreSQL already. Use `restore FILE` with the SQLite file.")
        await backups.restore(source.path, target_url)
