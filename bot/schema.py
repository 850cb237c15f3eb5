"""Brings a database up to this release's schema."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, exc

from bot.db import Database, UnusableDatabase


def alembic_config(connection: Connection | None = None) -> Config:
    """Point Alembic at the migrations shipped with the bot."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


async def migrate(db: Database) -> None:
    """Apply the migrations that the database lacks, all or none."""
    try:
        if db.is_sqlite:
            db.path.parent.mkdir(parents=True, exist_ok=True)
        async with db.writer.begin() as connection:
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
    except (exc.DBAPIError, OSError) as error:
        raise UnusableDatabase(f"The database cannot be used: {getattr(error, 'orig', error)}") from error
