"""How the game's terms are written, the same on every screen."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.survival.rules import progress
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import MAGIC, Check, Outcome, Using
from bot.survival.rules.progress import Ending
from bot.survival.rules.state import ShownCondition, ShownState
from bot.survival.rules.stats import LUNACY_PRICE, POINTS, STARTING_POINTS, Stat, Stats, points
from bot.survival.views.player import TheEnd
from bot.survival.views.public import Heading
from cogs.framework import prose, text
from cogs.framework.text import signed

OUTCOMES = {
    Outcome.FAILURE: "Failure",
    Outcome.MODERATE: "Moderate Success",
    Outcome.COMPLETE: "Complete Success",
}
_BULLET = re.compile(r"^ *[-*•] ")
MARKS = {Outcome.FAILURE: "🟥", Outcome.MODERATE: "🟨", Outcome.COMPLETE: "🟩"}
GHOSTS = "👻 Dead players may watch as **ghosts**, who read every action, narration and line of talk."
CHRONICLE = "📖 After the end, the GM may post a **chronicle**: every action, narration and line of talk."
ENDINGS = {
    Ending.WINNER: "Last one standing",
    Ending.NO_SURVIVORS: "Nobody wins",
    Ending.EVERYONE_LOSES: "Everyone loses",
    Ending.CANCELLED: "Cancelled",
}
HOW_TO_ACT = "Press **Act**, or write `Action:` and what you do."
_COST_TABLE = "\n".join(
    f"{value:>+4} {POINTS[value]:>+6}   {-value:>+4} {POINTS[-value]:>+6}" for value in sorted(POINTS) if value > 0
)
COSTS = (
    f"Every stat starts at 0, and you have **{STARTING_POINTS} points**. A high stat costs points and a low one gives "
    f"some back:\n```\nStat Points   Stat Points\n{_COST_TABLE}\n```\n"
    f"Lunacy costs {LUNACY_PRICE} a point and is never below 0."
)


def clock(turn: int) -> str:
    """Write `Turn 26 · day 2, hour 2`, for a turn in a story."""
    return f"Turn {turn} · {_day_and_hour(turn)}"


def present(game: Heading) -> str:
    """Write `Turn 26 of 72 · day 2, hour 2`."""
    return f"Turn {game.turn} of {game.last_turn} · {_day_and_hour(game.turn)}"


def time_in_all(game: Heading) -> str:
    """Say how long a game is, in the story's time."""
    return "three days" if game.last_turn == progress.LAST_TURN else f"{game.last_turn} hours"


def warning_of_the_end(opening: int, last_turn: int, passed: int = 0) -> str:
    """Warn that everyone will lose, if that is due on the turn that opens or was on one just let pass."""
    if not progress.is_warned_of_the_end(range(opening - passed, opening + 1), last_turn):
        return ""
    if opening == last_turn:
        return f"⚠️ **Turn {opening} is the last turn.** If more than one is alive after it, everyone loses."
    left = last_turn - opening + 1
    return f"⚠️ **{left} turns are left.** If more than one is alive after turn {last_turn}, everyone loses."


def game_name(game: Heading) -> str:
    """Name a game, in plain text, for someone who may be in several servers."""
    return f"{game.name} · {game.guild_name}" if game.guild_name else game.name


def due(deadline: datetime | None) -> str:
    return f"Actions are due {text.when(deadline)}." if deadline else ""


def reason(given: str) -> str:
    """Write the GM's reason for a correction, on one line."""
    return f"The GM says: {prose.line(given)}"


class StateField(NamedTuple):
    """One line of a state, in plain text. Prose keeps its formatting where Markdown is shown."""

    mark: str
    title: str
    value: str
    is_prose: bool = False


def state_fields(shown: ShownState) -> list[StateField]:
    return [
        StateField("📍", "Place", shown.place),
        StateField("🎒", "Carrying", one_line(shown.carrying) or "nothing", is_prose=True),
        StateField("🩹", "Conditions", "; ".join(map(_condition, shown.conditions))),
    ]


def state(shown: ShownState | None) -> str:
    fields = [each for each in state_fields(shown) if each.value] if shown else []
    return "\n".join(f"{f.mark} **{f.title}:** {(prose.line if f.is_prose else text.escape)(f.value)}" for f in fields)


def _condition(shown: ShownCondition) -> str:
    if not shown.understood:
        return f"⚠️ {shown.name} (not understood)"
    return f"{shown.name} ({text.count(shown.turns_left, 'turn')} left)" if shown.turns_left else shown.name


def outcome(result: Outcome, label: str = "") -> str:
    return f"{MARKS[result]} {text.escape(label) + ': ' if label else ''}**{OUTCOMES[result]}**"


def using(stats: Using) -> str:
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
    """Write each part's sum and outcome on one line, without its bullets."""
    return "; ".join(f"{arithmetic(die, check)}, {OUTCOMES[check.outcome]}" for check in ruling)


def stat_line(stats: Stats) -> str:
    skills = [f"{stat.title()[:3]} {signed(stats[stat])}" for stat in Stat if stat is not Stat.LUNACY]
    return " · ".join([*skills, f"Lunacy {stats.lunacy}"])


def sheet_texts(sheet: Sheet) -> list[str]:
    return [
        f"**Name:** {text.escape(sheet.name)}\n**Age:** {text.escape(sheet.age)}\n**Gift:** {text.escape(sheet.gift)}",
        prose.quote(sheet.description),
    ]


def costs(stats: Stats, unclear: Collection[Stat] = ()) -> str:
    """Write each stat with what it costs and, unless one is unclear, the points left."""
    priced = {stat: f"**{signed(stats[stat])}** · {_cost(points(stat, stats[stat]))}" for stat in Stat}
    lines = [f"{stat.title()} {'**?**' if stat in unclear else priced[stat]}" for stat in Stat]
    left = signed(stats.points_left).removeprefix("+")
    return "\n".join(lines if unclear else [*lines, f"**Points left: {left}**"])


def one_line(listed: str) -> str:
    """Put a list that was typed line by line on one line, in plain text."""
    return ", ".join(_BULLET.sub("", line).strip(" ,") for line in listed.splitlines() if line.strip())


def until(game: Heading, free_on: int) -> str:
    """End the sentence `You are busy ...`."""
    return "to the end of the game" if free_on > game.last_turn else f"until turn {free_on} opens"


def lasts(turns: int) -> str:
    """Mark a long action in a story. It may have been broken off since."""
    return f"A long action, meant to last {turns} turns." if turns > 1 else ""


def next_turn(game: Heading, turn: int, deadline: datetime | None, free_on: int | None) -> str:
    """Ask for an action, or tell a busy player that none is needed."""
    if free_on:
        return f"💤 **You are busy {until(game, free_on)}**, and need send nothing. A new action would break it off."
    return f"**Turn {turn} is open.** {HOW_TO_ACT} {due(deadline)}"


def over_now(worn_off: Sequence[str]) -> str:
    return f"⌛ **Over now:** {text.escape('; '.join(worn_off))}" if worn_off else ""


def how_it_ended(game: Heading, end: TheEnd) -> str:
    """Tell the ending to a player who did not live to see it."""
    survivors = ", ".join(map(text.bold, end.survivors))
    if end.ending is Ending.WINNER:
        return f"🏆 The game is over. {survivors} is the last one standing, and wins on turn {game.turn}."
    if end.ending is Ending.EVERYONE_LOSES:
        return f"The game is over, and everyone loses. Time ran out with more than one still alive: {survivors}."
    return f"The game is over, and nobody wins. The last of them died together, on turn {game.turn}."


def _day_and_hour(turn: int) -> str:
    day, hour = progress.day_and_hour(turn)
    return f"day {day}, hour {hour}"


def _cost(change: int) -> str:
    return f"costs {-change}" if change < 0 else f"gives back {change}" if change else "free"


def _term(number: int) -> str:
    return signed(number) if number else "+0"
