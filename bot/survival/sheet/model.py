"""What a character sheet holds, and how much of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.errors import Refusal
from bot.survival.rules.character import Sheet, Text
from bot.survival.rules.stats import Stat

Field = Text | Stat

LIMITS: Mapping[str, int] = {"name": 60, "age": 40, "description": 2000, "gift": 300}
"""The most characters that each text field may have."""

MAX_BYTES = 64 * 1024
MAX_LINES = 1200
TOO_BIG = f"I read at most {MAX_BYTES // 1024} KB and {MAX_LINES:,} lines of text at once. Send something shorter."

BLANK = "\n".join(f"{label.title()}:" for label in (*Text, *Stat))
BLANK_STATS = "\n".join(f"{stat.title()}: 0" for stat in Stat)
EXAMPLE = """\
Name: Odile Marsh
Age: 44
Description: A ferry mechanic who trusts engines more than people.
Gift: a folding saw
Strength: 1
Finesse: -1
Intellect: 2
Charisma: -3
Lunacy: 0"""


@dataclass(frozen=True, slots=True)
class Attempt:
    """All that was made of a try at a sheet. It has a `sheet`, or else `problems`."""

    sheet: Sheet | None = None
    problems: tuple[str, ...] = ()
    stats: Mapping[Stat, int] = field(default_factory=dict)
    """The numbers that are clear."""
    form: Mapping[str, str] = field(default_factory=dict)
    """What was given for each box of the form. A number in doubt stays in doubt there."""
    numbers: Mapping[Stat, int | str] = field(default_factory=dict)
    """The same for each stat that was named."""
    is_whole: bool = False
    """It has most of a sheet's labels, and so is not just talk that names a few."""
    added: str = ""
    """The lines that were added to the description."""
    unused: str = ""
    question: str = ""
    """Those of the unused lines that ask something."""

    def valid_sheet(self) -> Sheet:
        if self.sheet is None:
            raise Refusal("\n".join(self.problems))
        return self.sheet


def stats_box(values: Mapping[Stat, object]) -> str:
    return "\n".join(f"{stat.title()}: {values[stat]}" for stat in Stat if stat in values)


def quote(written: str, limit: int = 40) -> str:
    """Return a player's words in quotation marks, on one line and short enough for a problem."""
    line = " ".join(written.split())
    return f'"{line}"' if len(line) <= limit else f'"{line[: limit - 1]}…"'
