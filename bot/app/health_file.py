"""The file in which a running bot reports its health, so that a health check needs no connection."""

import time
from pathlib import Path

HEALTHY = "healthy"
STALE_SECONDS = 30


def write(file: Path, problems: list[str]) -> None:
    """Replace the report in one step, so that a reader never sees half of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    report, partial_file = "; ".join(problems) or HEALTHY, file.with_name(f"{file.name}.new")
    try:
        partial_file.write_text(report, encoding="utf-8")
        partial_file.replace(file)
    except OSError:  # a full disk has no room for a second file, and the old report must not stand
        with file.open("r+", encoding="utf-8") as old:
            old.write(report)
            old.truncate()


def read(file: Path) -> str | None:
    """Return the report, or None if no bot has written one lately."""
    try:
        return file.read_text(encoding="utf-8") if time.time() - file.stat().st_mtime < STALE_SECONDS else None
    except OSError:
        return None
