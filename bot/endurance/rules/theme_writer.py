"""Writes a theme as a TOML file, with comments that say how to change it."""

import json
from collections.abc import Iterator

from bot.endurance.rules import lengths, race
from bot.endurance.rules.race import Effect
from bot.endurance.rules.theme import Look
from bot.endurance.rules.theme_reader import (
    FARTHEST,
    MOST_LINES,
    MOST_WAYPOINTS,
    ThemeFile,
)

_OPENING = f"""\
# An Endurance theme. Change it, save it as plain text, and send it with /endurance-admin theme.
# It changes words and colours, never a number of the rules. What you leave out keeps its default.
# Text goes between straight quotation marks. Inside it, write \\" for a quotation mark.

# Shown in the opening post and in /endurance rules. Up to {lengths.DESCRIPTION:,} characters, with Discord's \
formatting.
"""
_WAYPOINTS = f"""
# Places on the course, by distance from 1 to {FARTHEST}. Up to {MOST_WAYPOINTS}. They replace all the default ones.
[waypoints]"""
_RISKS = f"""
# What happens on each face of the risk die. {{kin}} stands for the runner's name.
# Give up to {MOST_LINES} lines of {lengths.LINE} characters for each, and the bot picks one.
[risks]"""
_ENDINGS = """
# How a run ends. The lines work as they do for risks.
[endings]"""
_TRIBES = """
# Each tribe's colour, like "#3B88C3", and its emoji, for cards, boards and charts. Empty means none."""
_NO_TRIBES = """\
# [tribes."River"]
# colour = "#3B88C3"
# emoji = ""
"""


def write(file: ThemeFile) -> bytes:
    """Return a file that reads back as this theme."""
    return "\n".join(_lines(file)).encode() + b"\n"


def _lines(file: ThemeFile) -> Iterator[str]:
    theme = file.theme
    paragraphs = "\n".join(_quoted(line)[1:-1] for line in theme.description.split("\n"))
    yield f'{_OPENING}description = """\n{paragraphs}\n"""'
    yield _WAYPOINTS
    yield from (f"{distance} = {_quoted(name)}" for distance, name in theme.waypoints)
    yield _RISKS
    for face, lines in theme.risks.items():
        yield f"# {_effect(race.RISKS[face])}\n{_list(face, lines)}"
    yield _ENDINGS
    yield from (_list(ending, lines) for ending, lines in theme.endings.items())
    yield _TRIBES
    yield "\n\n".join(_look(name, look) for name, look in file.looks.items()) or _NO_TRIBES


def _look(name: str, look: Look) -> str:
    colour = "" if look.colour is None else f"#{look.colour:06X}"
    return f"[tribes.{_quoted(name)}]\ncolour = {_quoted(colour)}\nemoji = {_quoted(look.emoji)}"


def _effect(effect: Effect) -> str:
    skip = ", and the next distance roll is skipped" if effect.skips else ""
    return f"Distance {effect.distance:+}, exhaustion {effect.exhaustion:+}{skip}"


def _list(key: object, lines: tuple[str, ...]) -> str:
    return "\n".join([f"{key} = [", *(f"    {_quoted(line)}," for line in lines), "]"])


def _quoted(text: str) -> str:
    """Write a TOML string, which is a JSON string but for one control character."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
