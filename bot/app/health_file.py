"""The file in which a running bot says how it is. Reading it costs a health check no connection to anything."""

import time
from pathlib import Path

HEALTHY = "healthy"
STALE_SECONDS = 30


def write(file: Path, problems: list[str]) -> None:
    """Replace the report in one step, so that a reader never sees half of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial_file = file.with_name(f"{file.name}.new")
    partial_file.write_text("; ".join(problems) or HEALTHY, encoding="utf-8")
    partial_file.replace(file)


def read(file: Path) -> str | None:
    """Return the report, or None if no bot has written one lately."""
    try:
        return file.read_text(encoding="utf-8") if time.time() - file.stat().st_mtime < STALE_SECONDS else None
    except OSError:
        return None
