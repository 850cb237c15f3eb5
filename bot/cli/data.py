"""`last-standing backup`, `restore`, `after-restore` and `move-to-postgres`."""

import os
import shutil
import sys
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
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


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or - to read one from standard input.")],
    moving: Annotated[
        bool,
        typer.Option("--moving", help="Nothing has been played since the backup, so keep the keys, and tell nobody."),
    ] = False,
) -> None:
    """Fill the empty database that DATABASE_URL names from a backup."""
    from bot.storage import backups

    with TemporaryDirectory() as folder:
        source = _save_standard_input(Path(folder, "standard-input")) if file == Path("-") else file
        if source.exists() and not os.access(source, os.R_OK):
            fail(f"{file} belongs to another user and cannot be read. Pass it in instead: restore - < {file.name}")
        as_of = run_or_fail(backups.restore(source, load_settings().database_url, goes_back=not moving))
    typer.echo(f"Restored {'the backup' if source != file else file}.")
    if not moving:
        _say_what_follows(as_of)


def after_restore() -> None:
    """Say that the database was restored by other means, such as pg_restore. Use it before starting the bot."""
    as_of, is_running = run_or_fail(_note_restore(load_settings().database_url))
    _say_what_follows(as_of, is_running=is_running)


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
            raise UnusableDatabase("DATABASE_URL names PostgreSQL already. Use `restore --moving FILE` instead.")
        await backups.restore(source.path, target_url)


async def _note_restore(database_url: str) -> tuple[datetime | None, bool]:
    from bot.app import restoring
    from bot.storage.database import Database

    async with Database(database_url) as db:
        return await restoring.after_other_means(db)


def _save_standard_input(file: Path) -> Path:
    if sys.stdin.isatty():
        fail("Nothing was passed in. Write: restore - < FILE")
    with file.open("wb") as saved:
        shutil.copyfileobj(sys.stdin.buffer, saved)
    if not file.stat().st_size:
        fail("What was passed in is empty. With Docker, give `run` the option -T.")
    return file


def _say_what_follows(as_of: datetime | None, *, is_running: bool = False) -> None:
    when = f"{as_of:%Y-%m-%d %H:%M} UTC" if as_of else "when the backup was made"
    follows = "The bot is running, so now it" if is_running else "At its next start, the bot"
    typer.echo(f"Games go back to {when}. {follows} gives each unfinished one new dice keys, and tells its host.")
    typer.echo("It knows nothing of games that began later, so tell those hosts yourself.")
