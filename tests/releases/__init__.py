"""What each release left: a snapshot of its interfaces, and a database with games in progress. Both must keep working.

`python -m tests.releases.make` adds the present release's. A released one is never made again.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent
VERSIONS = sorted(dump.stem for dump in FOLDER.glob("*.sql"))

CAMP, OTHER_CAMP, FOREST, HOST, ANN, BOB, CY, DI = range(1_000_000_000_000_000_001, 1_000_000_000_000_000_009)


def unpack(folder, version="1.0.0"):
    """Return a SQLite file made from a release's dump."""
    file = folder / f"release-{version}.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FOLDER / f"{version}.sql").read_text(encoding="utf-8"))
    return file


def snapshot_file(version):
    return FOLDER / f"{version}.interfaces.json"
