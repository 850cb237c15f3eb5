"""The `last-standing` command. Each subcommand imports what it needs when it runs, so that the rest start fast."""

import typer

from bot.cli import checks, data, demo, run, setup, sheet, verify

app = typer.Typer(
    help="A Discord bot for two play-by-post dice games: Endurance and Survival.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(setup.setup)
app.command()(run.run)
app.command()(demo.demo)
app.command()(sheet.sheet)
app.command()(verify.verify)
app.command()(data.backup)
app.command()(data.restore)
app.command()(data.after_restore)
app.command()(data.move_to_postgres)
app.command()(checks.doctor)
app.command()(checks.health)
