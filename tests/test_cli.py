import subprocess
import sys

import pytest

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
