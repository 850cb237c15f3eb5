"""How the game's terms are written, the same on every screen."""

from collections.abc import Collection, Sequence
from datetime import datetime

from bot.survival.rules import progress
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import MAGIC, Check, Outcome, Using
from bot.survival.rules.stats import Stat, Stats, points
from bot.survival.views.public import Heading
from cogs.framework import prose, text
from cogs.framework.text import signed

OUTCOMES = {
    Outcome.FAILURE: "Failure",
    Outcome.MODERATE: "Moderate Success",
    Outcome.COMPLETE: "Complete Success",
}
MARKS = {Outcome.FAILURE: "🟥", Outcome.MODERATE: "🟨", Outcome.COMPLETE: "🟩"}
CHRONICLE = "📖 After the end, the GM may post a **chronicle**: every action, narration and line of talk."


def clock(turn: int) -> str:
    """Write `Turn 26 · day 2, hour 2`."""
    day, hour = progress.day_and_hour(turn)
    return f"Turn {turn} · day {day}, hour {hour}"


def game_name(game: Heading) -> str:
    """Name a game, in plain text, for someone who may be in several servers."""
    return f"{game.name} · {game.guild_name}" if game.guild_name else game.name


def due(deadline: datetime | None) -> str:
    """Say when actions are due, if ever."""
    return f"Actions are due {text.when(deadline)}." if deadline else ""


def reason(given: str) -> str:
    """Write the GM's reason for a correction, on one line."""
    return f"The GM says: {text.escape(' '.join(given.split()))}"


def state(place: str, carrying: str, conditions: Sequence[str]) -> str:
    """Write a character's state. The conditions are Markdown already."""
    lines = [
        f"📍 **Place:** {text.escape(place)}" if place else "",
        f"🎒 **Carrying:** {text.escape(one_line(carrying)) or 'nothing'}",
        f"🩹 **Conditions:** {'; '.join(conditions)}" if conditions else "",
    ]
    return "\n".join(filter(None, lines))


def outcome(result: Outcome, label: str = "") -> str:
    """Write an outcome with its colour, after its part's label if it has one."""
    return f"{MARKS[result]} {text.escape(label) + ': ' if label else ''}**{OUTCOMES[result]}**"


def using(stats: Using) -> str:
    """Name what a part is rolled with."""
    return " & ".join(name.title() for name in stats) or "No stat"


def arithmetic(die: int, check: Check) -> str:
    """Write a total's sum, in plain text: `7 +3 Finesse −3 difficulty +1 Lunacy = 8`."""
    terms = [str(die)]
    if check.part.stats:
        terms.append(f"{_term(check.bonus)} {'magic' if MAGIC in check.part.stats else using(check.part.stats)}")
    terms.append(f"{_term(check.part.difficulty)} difficulty")
    if check.relief:
        terms.append(f"{_term(check.relief)} Lunacy")
    always = {1: " (a 1 always fails)", 12: " (a 12 always succeeds)"}.get(die, "")
    return f"{' '.join(terms)} = {str(check.total).replace('-', '−')}{always}"


def sums(die: int, ruling: Sequence[Check]) -> str:
    """Write each part's sum and outcome on one line, in plain text."""
    return "; ".join(f"{arithmetic(die, check)}, {OUTCOMES[check.outcome]}" for check in ruling)


def stat_line(stats: Stats) -> str:
    """Write the five stats on one line, in plain text."""
    skills = [f"{stat.title()[:3]} {signed(stats[stat])}" for stat in Stat if stat is not Stat.LUNACY]
    return " · ".join([*skills, f"Lunacy {stats.lunacy}"])


def sheet_texts(sheet: Sheet) -> list[str]:
    """Write a sheet's four texts as blocks."""
    return [
        f"**Name:** {text.escape(sheet.name)}\n**Age:** {text.escape(sheet.age)}\n**Gift:** {text.escape(sheet.gift)}",
        prose.quote(sheet.description),
    ]


def costs(stats: Stats, unclear: Collection[Stat] = ()) -> str:
    """Write each stat with what it costs and, unless one is unclear, the points left."""
    priced = {stat: f"**{signed(stats[stat])}** · {_cost(points(stat, stats[stat]))}" for stat in Stat}
    lines = [f"{stat.title()} {'**?**' if stat in unclear else priced[stat]}" for stat in Stat]
    return "\n".join(lines if unclear else [*lines, f"**Points left: {stats.points_left}**"])


def _cost(change: int) -> str:
    return f"costs {-change}" if change < 0 else f"gives back {change}" if change else "free"


def _term(number: int) -> str:
    return signed(number) if number else "+0"


def one_line(listed: str) -> str:
    """Put a list that was typed line by line on one line, in plain text."""
    return ", ".join(line.strip(" ,") for line in listed.splitlines() if line.strip())
