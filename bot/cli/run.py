"""`last-standing run`."""

from bot.app import logs
from bot.cli.common import fail, load_settings, run_or_fail


def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN, from the environment or a .env file."""
    from bot.app.service import CannotStart, serve

    settings = load_settings()
    logs.configure(settings.log_level)
    try:
        run_or_fail(serve(settings))
    except CannotStart as error:
        fail(error)
