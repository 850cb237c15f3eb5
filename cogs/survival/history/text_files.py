"""Writes a game as plain text. What people typed is indented, so that it cannot pass for a line of the file's own."""

from collections.abc import Iterable
from textwrap import indent

from bot import erased
from bot.language import _
from bot.survival.rules.character import Sheet
from bot.survival.rules.stats import STAT_NAMES, Stat
from cogs.framework.page import Upload

FILE_BYTES = 8 << 20
"""Under the 10 MiB that Discord takes from any bot."""


def files(name: str, sections: Iterable[str], most_bytes: int = FILE_BYTES) -> list[Upload]:
    """Write sections to one file, or to several only if one would be too big to send."""
    parts = [bytearray()]
    for section in sections:
        data = f"{erased.translated(section)}\n\n".encode()
        if len(parts[-1]) + len(data) > most_bytes:
            parts.append(bytearray())
        parts[-1] += data
    names = [name] if len(parts) == 1 else [f"{name}-{number + 1}" for number in range(len(parts))]
    return [Upload(f"{name}.txt", bytes(data)) for name, data in zip(names, parts, strict=True)]


def heading(title: str) -> str:
    return f"{title}\n{'=' * len(title)}"


def passage(title: str, written: str) -> str:
    return f"{title}\n{indent(written, '  ')}"


def field(name: str, value: str) -> str:
    return f"  {name}: {indent(value, '    ').lstrip()}"


def sheet_fields(sheet: Sheet) -> list[tuple[str, str]]:
    """Return the label and the value of each of a sheet's fields, in the sheet's order."""
    texts = [
        (_("Name"), sheet.name),
        (_("Age"), sheet.age),
        (_("Description"), sheet.description),
        (_("Gift"), sheet.gift),
    ]
    return [*texts, *((str(STAT_NAMES[stat]), str(sheet.stats[stat])) for stat in Stat)]
