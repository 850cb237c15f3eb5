"""`last-standing run`."""

import asyncio

from bot import logs
from bot.cli.common import fail, load_settings


def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN, from the environment or a .env file."""
    from bot.db import UnusableDatabase
    from bot.service import CannotStart, serve

    settings = load_settings()
    logs.configure(settings.log_level)
    try:
        asyncio.run(serve(settings))
    except (CannotStart, UnusableDatabase) as error:
        fail(error)
