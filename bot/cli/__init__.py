"""The `last-standing` command. Each subcommand imports what it needs when it runs, so that the rest start fast."""

from typing import Annotated

import typer

from bot.cli import checks, console, data, demo, run, setup, sheet, simulate, verify

app = typer.Typer(
    help="A Discord bot for two play-by-post dice games: Endurance and Survival.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"last-standing {version('last-standing')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    console.write_utf8()


app.command()(setup.setup)
app.command()(run.run)
app.command()(demo.demo)
app.command()(sheet.sheet)
app.command()(verify.verify)
app.command()(simulate.simulate)
app.command()(data.backup)
app.command()(data.restore)
app.command()(data.after_restore)
app.command()(data.move_to_postgres)
app.command()(checks.doctor)
app.command()(checks.health)
