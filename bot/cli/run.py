"""`last-standing run`."""

from bot import logs
from bot.cli.common import carry_out, fail, load_settings


def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN, from the environment or a .env file."""
    from bot.service import CannotStart, serve

    settings = load_settings()
    logs.configure(settings.log_level)
    try:
        carry_out(serve(settings))
    except CannotStart as error:
        fail(error)
