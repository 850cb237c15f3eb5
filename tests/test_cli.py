import io
import os
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app, console

HEAVY = {"discord", "sqlalchemy", "matplotlib", "numpy", "alembic"}
SHEET = (
    "Name: Ash\nAge: 20\nDescription: Tall\nGift: A bow\nStrength: 1\nFinesse: 0\nIntellect: 0\nCharisma: 0\nLunacy: 0"
)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [(["--help"], "backup"), (["sheet", "ash.txt"], "Points left: 2"), (["health"], "unhealthy")],
)
def test_quick_commands_import_nothing_heavy(tmp_path, arguments, shown):
    (tmp_path / "ash.txt").write_text(SHEET)

    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert shown in finished.stdout + finished.stderr
    assert "typer" in imported
    assert not imported & HEAVY


def test_simulate_prints_the_same_figures_for_the_same_seed():
    first, second = (CliRunner().invoke(app, ["simulate", "--games", "2"]) for _ in range(2))
    assert (first.exit_code, first.output) == (0, second.output)
    rows = ("Median turns", "Dead by turn 5", "Nobody in sight", "Witch", "Lurker", "Camper", "aimless play")
    assert all(row in first.output for row in (*rows, "Wins against every other: none"))


def test_the_version_is_the_installed_one():
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"last-standing {version('last-standing')}\n")


def test_redirected_output_holds_any_name_whatever_the_code_page(tmp_path):
    (tmp_path / "ash.txt").write_text(SHEET.replace("Ash", "Łucja 灰"), encoding="utf-8")

    command, as_on_windows = [sys.executable, "-m", "bot", "sheet", "ash.txt"], {"PYTHONIOENCODING": "cp1252"}
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, env=os.environ | as_on_windows)

    assert "Name: Łucja 灰" in finished.stdout.decode()


def test_a_windows_console_reads_the_token_as_a_line_and_echoes_again_afterwards(monkeypatch):
    modes = [0x1F7]
    kernel32 = SimpleNamespace(
        GetStdHandle=lambda _: 3,
        GetConsoleMode=lambda _, mode: setattr(mode.contents, "value", modes[-1]),
        SetConsoleMode=lambda _, mode: modes.append(mode),
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO("a.b.c\n"))

    assert console.ask_without_echo(kernel32, "Token", None) == "a.b.c"
    assert modes == [0x1F7, 0x1F3, 0x1F7]
