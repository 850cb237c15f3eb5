"""Reads a theme from a TOML file, or names the line or key of its first mistake."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from typing import Any, NamedTuple, NoReturn

from bot import limits, names
from bot.endurance.rules import lengths
from bot.endurance.rules.course import KIN, Waypoint
from bot.endurance.rules.race import Ending
from bot.endurance.rules.theme import DEFAULT, Theme, TribeLook
from bot.errors import Refusal
from bot.language import Text

MAX_BYTES = 64 << 10
MOST_LINES, MOST_WAYPOINTS, MOST_LOOKS, FARTHEST = 10, 30, 25, 999
TOO_BIG = Text("A theme can be 64 KB at most. Shorten it.")

_CODE_BLOCK = re.compile(r"(\s*)```\w*(\n.*)```", re.DOTALL)
_COLOUR = re.compile(r"#?([0-9a-f]{6})", re.IGNORECASE)
_CUSTOM_EMOJI_OR_KEYCAP = re.compile(r"<a?:[A-Za-z0-9_]{2,32}:[0-9]{1,20}>|[0-9]\ufe0f?\u20e3")
_LONGEST_EMOJI = 12
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class ThemeFile(NamedTuple):
    """What a file says. Its looks go by the tribes' names, which only the server can match."""

    theme: Theme
    looks: dict[str, TribeLook]


def read(data: bytes) -> ThemeFile:
    """Read a file. Whatever it leaves out keeps its default."""
    file = _table(_parse(data), "", ("description", "waypoints", "risks", "endings", "tribes"))
    risks = _table(file.get("risks", {}), "risks", list(map(str, DEFAULT.risks)))
    endings = _table(file.get("endings", {}), "endings", DEFAULT.endings)
    tribes = _table(file.get("tribes", {}), "tribes", most=MOST_LOOKS)
    theme = Theme(
        description=_text(file.get("description", ""), "description", _description),
        waypoints=_waypoints(file.get("waypoints", {})) or DEFAULT.waypoints,
        risks={**DEFAULT.risks, **{int(face): _lines(lines, f"risks.{face}") for face, lines in risks.items()}},
        endings={**DEFAULT.endings, **{Ending(end): _lines(lines, f"endings.{end}") for end, lines in endings.items()}},
    )
    return ThemeFile(theme.unworded(), {name: _look(look, f"tribes.{name}") for name, look in tribes.items()})


def refuse(key: str, problem: Text) -> NoReturn:
    """Refuse the whole file for a mistake at this key."""
    raise Refusal("The theme was not changed. At {key}: {problem}", key=key[:100], problem=problem)


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise Refusal(TOO_BIG)
    if data.startswith(b"{\\rtf"):
        raise Refusal(
            "That file is not plain text. Save it as plain text in UTF-8 (in TextEdit: Format, Make Plain Text)."
        )
    text = limits.decoded(data)
    if fenced := _CODE_BLOCK.fullmatch(text.rstrip()):  # as it is copied from a chat
        text = fenced[1] + fenced[2]
    try:
        file = tomllib.loads(unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        _refuse_syntax(text, str(error))
    if not file:
        raise Refusal("That file sets nothing. To go back to the default theme, use the reset option.")
    return file


def _refuse_syntax(text: str, error: str) -> NoReturn:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", error, re.DOTALL)
    if found is None:
        raise Refusal(
            "The theme was not changed. At the end of the file: This is not TOML. "
            "Check that every quotation mark and bracket is closed."
        )
    number = int(found[2])
    line = text.split("\n")[number - 1]
    # For translators: The error is the TOML reader's own, in English.
    problem = Text("The theme was not changed. At line {number}: {error}.", number=number, error=found[1][:100])
    if re.search("[“”‘’]", line):
        problem = problem.then(Text('Use straight quotation marks ("), not curly ones.'))
    raise Refusal(problem.then(Text("The line is: {line}", line=line.strip()[:100])))


def _table(value: object, where: str, keys: Collection[str] = (), most: int | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        refuse(where, Text("This must be a section, headed [{key}].", key=where))
    if most and len(value) > most:
        refuse(where, Text("There can be {number} at most.", number=most))
    if keys and (unknown := [key for key in value if key not in keys]):
        advice = names.did_you_mean(unknown[0][:100], keys) or Text("Choose from: {names}.", names=", ".join(keys))
        refuse(f"{where}.{unknown[0]}".lstrip("."), Text("A theme has no such key.").then(advice))
    return value


def _text(value: object, where: str, check: Callable[[str], str] = str.strip) -> str:
    if not isinstance(value, str):
        refuse(where, Text("This must be text in quotation marks."))
    try:
        return check(value)
    except Refusal as refusal:
        refuse(where, refusal.text)


def _description(typed: str) -> str:
    return limits.optional_text(typed, lengths.A_DESCRIPTION)


def _waypoints(value: object) -> tuple[Waypoint, ...]:
    waypoints = []
    for distance, name in _table(value, "waypoints", most=MOST_WAYPOINTS).items():
        where = f"waypoints.{distance}"
        if not re.fullmatch("[1-9][0-9]{0,2}", distance):
            how = Text('A waypoint is written as 10 = "Heron Ford", with a distance from 1 to {most}.', most=FARTHEST)
            refuse(where, how)
        waypoints.append(
            Waypoint(int(distance), _text(name, where, lambda typed: limits.line(typed, lengths.A_WAYPOINT)))
        )
    return tuple(sorted(waypoints))


def _lines(value: object, where: str) -> tuple[str, ...]:
    lines = value if isinstance(value, list) else [value]
    if not 1 <= len(lines) <= MOST_LINES:
        refuse(where, Text("Give from 1 to {most} lines, or leave the key out to keep its default.", most=MOST_LINES))
    return tuple(_text(line, where, _line) for line in lines)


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
    look = _table(value, where, ("colour", "color", "emoji"))
    if "colour" in look and "color" in look:
        refuse(where, Text("Give colour or color, not both."))
    spelling = "color" if "color" in look else "colour"
    colour = _text(look.get(spelling, ""), f"{where}.{spelling}", _colour)
    return TribeLook(int(colour, 16) if colour else None, _text(look.get("emoji", ""), f"{where}.emoji", _emoji))


def _colour(typed: str) -> str:
    found = _COLOUR.fullmatch(typed.strip())
    if typed.strip() and not found:
        raise Refusal('A colour is six hexadecimal digits, like "#3B88C3".')
    return found[1] if found else ""


def _emoji(typed: str) -> str:
    emoji = typed.strip()
    # "Cn" is unassigned, which an emoji newer than this Python is.
    kinds = {unicodedata.category(each) for each in emoji}
    is_symbol = kinds & {"So", "Sm", "Cn"} and kinds <= {"So", "Sm", "Cn", "Sk", "Mn", "Cf"}
    is_emoji = is_symbol and len(emoji) <= _LONGEST_EMOJI and not any(map(str.isascii, emoji))
    if emoji and not is_emoji and not _CUSTOM_EMOJI_OR_KEYCAP.fullmatch(emoji):
        raise Refusal("Paste the emoji itself. For a server's own, send \\:name: in Discord and copy the <:name:123>.")
    return emoji
