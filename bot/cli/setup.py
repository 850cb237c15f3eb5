import os
from typing import TYPE_CHECKING

import typer

from bot.cli import console
from bot.cli.common import fail, load_settings

if TYPE_CHECKING:
    from bot.app.portal import Application

WHERE = "Open your application at https://discord.com/developers/applications, then choose Bot and Reset Token."
ATTEMPTS = 3


def setup() -> None:
    """Ask for the bot's token, check it with Discord, save it in .env and show the invite link."""
    if enter_token().problems:
        fail("Fix each problem above, then use setup again to check.")
    typer.echo("Open the link and pick your server. The bot says hello there once it is running.")


def enter_token() -> "Application":
    """Save a token that Discord accepts, and report on its application."""
    from bot.app import portal
    from bot.app.client import invite_link
    from bot.app.operator import Operator
    from bot.app.settings import stray_file

    settings = load_settings()
    portal.prepare_library(settings)
    if stray := stray_file():
        typer.echo(f"{stray} is not read, because settings belong in a file named exactly .env. Delete it afterwards.")
    token, application = _ask(settings.token)
    typer.echo(f"Discord accepts the token of {application.name}.")
    if token != settings.token:
        _save(token)
    notes = [*application.notes, *Operator.of(settings, application.privacy_policy_url).missing()]
    for level, lines in (("problem", application.problems), ("note", notes)):
        for line in lines:
            typer.echo(f"{level:8}{line}")
    typer.echo(f"\nInvite link: {invite_link(application.id)}\n")
    return application


def _ask(present: str) -> tuple[str, "Application"]:
    import asyncio

    import discord

    from bot.app import portal
    from bot.app.settings import token_mistake

    typer.echo("A token is set already. Press Enter to keep it." if present else WHERE)
    for _ in range(ATTEMPTS):
        typed = console.ask_secret("Paste the token (it stays hidden)", present or None)
        token = typed.strip().strip("\"'").removeprefix("Bot ")
        if mistake := token_mistake(token):
            typer.echo(f"That {mistake}")
            continue
        try:
            return token, asyncio.run(portal.look_up(token))
        except discord.LoginFailure:
            typer.echo("Discord rejected that token. Choose Reset Token again, and paste the new one once.")
        except portal.UNREACHABLE as error:
            fail(portal.unreachable(error))
    typer.echo("Nothing was saved.", err=True)
    raise typer.Exit(1)


def _save(token: str) -> None:
    import dotenv

    from bot.app.settings import ENV_FILE

    try:
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        dotenv.set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        fail(f"{ENV_FILE.absolute()} cannot be written: {error.strerror}.")
    typer.echo(f"Saved it in {ENV_FILE.absolute()}. Keep that file private.")
    if os.environ.get("DISCORD_TOKEN"):
        typer.echo("DISCORD_TOKEN is also set in the environment, and that one wins. Remove it there.")
