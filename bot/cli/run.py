import sys

import typer

from bot.app import logs
from bot.cli import setup
from bot.cli.common import fail, load_settings, run_or_fail

OFFER = "The bot has no token yet. Set it up now?"


def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN, from the environment or a .env file."""
    from bot.app.service import CannotStart, serve

    settings = load_settings()
    if not settings.token and sys.stdin and sys.stdin.isatty() and typer.confirm(OFFER, default=True):
        setup.enter_token()
        settings = load_settings()
    try:
        with logs.to_standard_error(settings.log_level):
            run_or_fail(serve(settings), fast_loop=True)
    except CannotStart as error:
        fail(error)
