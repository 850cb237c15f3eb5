"""What a character sheet holds, and how much of it."""

from collections.abc import Mapping

from bot.errors import Refusal
from bot.survival.rules.character import Text
from bot.survival.rules.stats import Stat

Field = Text | Stat

LIMITS: Mapping[str, int] = {"name": 60, "age": 40, "description": 2000, "gift": 300}
"""The most characters that each text field may have."""

MAX_BYTES = 64 * 1024
TOO_BIG = f"A sheet can be at most {MAX_BYTES // 1024} KB. Send just the sheet, with a shorter description."

BLANK = "\n".join(f"{field.title()}:" for field in (*Text, *Stat))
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


class SheetRefusal(Refusal):
    """A sheet that cannot be used, with everything that is wrong with it as short lines of plain text."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def quote(written: str, limit: int = 40) -> str:
    """Return a player's words in quotation marks, on one line and short enough for a problem."""
    line = " ".join(written.split())
    return f'"{line}"' if len(line) <= limit else f'"{line[: limit - 1]}…"'
