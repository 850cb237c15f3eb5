"""Reads a theme from a TOML file, or names the line or key of its first mistake."""

import re
from typing import NamedTuple

from bot import limits
from bot.endurance.rules import lengths
from bot.endurance.rules.course import KIN, Waypoint
from bot.endurance.rules.race import Ending
from bot.endurance.rules.theme import DEFAULT, Theme, TribeLook
from bot.errors import Refusal
from bot.language import Text
from bot.theme_files import is_emoji, parse, refuse, string, table

MAX_BYTES = 64 << 10
MOST_LINES, MOST_WAYPOINTS, MOST_LOOKS, FARTHEST = 10, 30, 25, 999
TOO_BIG = Text("A theme can be 64 KB at most. Shorten it.")

_COLOUR = re.compile(r"#?([0-9a-f]{6})", re.IGNORECASE)
_CUSTOM_EMOJI_OR_KEYCAP = re.compile(r"<a?:[A-Za-z0-9_]{2,32}:[0-9]{1,20}>|[0-9]\ufe0f?\u20e3")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class ThemeFile(NamedTuple):
    """What a file says. Its looks go by the tribes' names, which only the server can match."""

    theme: Theme
    looks: dict[str, TribeLook]


def read(data: bytes) -> ThemeFile:
    """Read a file. Whatever it leaves out keeps its default."""
    if len(data) > MAX_BYTES:
        raise Refusal(TOO_BIG)
    file = table(parse(data), "", ("description", "waypoints", "risks", "endings", "tribes"))
    if not file:
        raise Refusal("That file sets nothing. To go back to the default theme, use the reset option.")
    risks = table(file.get("risks", {}), "risks", list(map(str, DEFAULT.risks)))
    endings = table(file.get("endings", {}), "endings", DEFAULT.endings)
    tribes = table(file.get("tribes", {}), "tribes", most=MOST_LOOKS)
    theme = Theme(
        description=string(file.get("description", ""), "description", _description),
        waypoints=_waypoints(file.get("waypoints", {})) or DEFAULT.waypoints,
        risks={**DEFAULT.risks, **{int(face): _lines(lines, f"risks.{face}") for face, lines in risks.items()}},
        endings={**DEFAULT.endings, **{Ending(end): _lines(lines, f"endings.{end}") for end, lines in endings.items()}},
    )
    return ThemeFile(theme.unworded(), {name: _look(look, f"tribes.{name}") for name, look in tribes.items()})


def _description(typed: str) -> str:
    return limits.optional_text(typed, lengths.A_DESCRIPTION)


def _waypoints(value: object) -> tuple[Waypoint, ...]:
    waypoints = []
    for distance, name in table(value, "waypoints", most=MOST_WAYPOINTS).items():
        where = f"waypoints.{distance}"
        if not re.fullmatch("[1-9][0-9]{0,2}", distance):
            how = Text('A waypoint is written as 10 = "Heron Ford", with a distance from 1 to {most}.', most=FARTHEST)
            refuse(where, how)
        waypoints.append(
            Waypoint(int(distance), string(name, where, lambda typed: limits.line(typed, lengths.A_WAYPOINT)))
        )
    return tuple(sorted(waypoints))


def _lines(value: object, where: str) -> tuple[str, ...]:
    lines = value if isinstance(value, list) else [value]
    if not 1 <= len(lines) <= MOST_LINES:
        refuse(where, Text("Give from 1 to {most} lines, or leave the key out to keep its default.", most=MOST_LINES))
    return tuple(string(line, where, _line) for line in lines)


def _line(typed: str) -> str:
    line = limits.text(" ".join(typed.split()), lengths.A_LINE)
    if unknown := [found for found in _PLACEHOLDER.findall(line) if found != KIN]:
        raise Refusal(
            "I cannot fill in {unknown}. Only {placeholder} can be used.", unknown=unknown[0], placeholder=KIN
        )
    if line.count(KIN) > 3:
        raise Refusal("A line can have {placeholder} three times at most.", placeholder=KIN)
    return line


def _look(value: object, where: str) -> TribeLook:
    look = table(value, where, ("colour", "color", "emoji"))
    if "colour" in look and "color" in look:
        refuse(where, Text("Give colour or color, not both."))
    spelling = "color" if "color" in look else "colour"
    colour = string(look.get(spelling, ""), f"{where}.{spelling}", _colour)
    return TribeLook(int(colour, 16) if colour else None, string(look.get("emoji", ""), f"{where}.emoji", _emoji))


def _colour(typed: str) -> str:
    found = _COLOUR.fullmatch(typed.strip())
    if typed.strip() and not found:
        raise Refusal('A colour is six hexadecimal digits, like "#3B88C3".')
    return found[1] if found else ""


def _emoji(typed: str) -> str:
    emoji = typed.strip()
    if emoji and not is_emoji(emoji) and not _CUSTOM_EMOJI_OR_KEYCAP.fullmatch(emoji):
        raise Refusal("Paste the emoji itself. For a server's own, send \\:name: in Discord and copy the <:name:123>.")
    return emoji
