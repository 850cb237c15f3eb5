"""Lets `python -m bot` stand in for `last-standing`."""

from bot.cli import app

app(prog_name="last-standing")
