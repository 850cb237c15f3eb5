"""Writes a theme as a TOML file, with comments that say how to change it."""

from collections.abc import Iterator

from bot.endurance.rules import lengths, race
from bot.endurance.rules.course import KIN, Lines, worded
from bot.endurance.rules.race import Effect
from bot.endurance.rules.theme import TribeLook
from bot.endurance.rules.theme_reader import (
    FARTHEST,
    MOST_LINES,
    MOST_WAYPOINTS,
    ThemeFile,
)
from bot.language import Number, Text
from bot.theme_files import quoted

_OPENING = Text(
    "An Endurance theme. Change it, save it as plain text, and send it with /endurance-admin theme.\n"
    "It changes words and colours, never a number of the rules. What you leave out keeps its default.\n"
    'Text goes between straight quotation marks. Inside it, write \\" for a quotation mark.'
)
_DESCRIPTION = Text(
    "Shown in the opening post and in /endurance rules. Up to {most} characters, with Discord's formatting.",
    most=Number(lengths.DESCRIPTION),
)
_WAYPOINTS = Text(
    "Places on the course, by distance from 1 to {farthest}. Up to {most}. They replace all the default ones.",
    farthest=FARTHEST,
    most=MOST_WAYPOINTS,
)
_RISKS = Text(
    "What happens on each face of the risk die. {placeholder} stands for the runner's name.\n"
    "Give up to {lines} lines of {characters} characters for each, and the bot picks one.",
    placeholder=KIN,
    lines=MOST_LINES,
    characters=lengths.LINE,
)
_ENDINGS = Text("How a run ends. The lines work as they do for risks.")
_TRIBES = Text('Each tribe\'s colour, like "#3B88C3", and its emoji, for cards, boards and charts. Empty means none.')
_NO_TRIBES = """\
# [tribes."River"]
# colour = "#3B88C3"
# emoji = ""
"""


def write(file: ThemeFile) -> bytes:
    """Return a file, in the language in use, that reads back as this theme."""
    return "\n".join(_lines(file)).encode() + b"\n"


def _lines(file: ThemeFile) -> Iterator[str]:
    theme = file.theme
    paragraphs = "\n".join(quoted(line)[1:-1] for line in theme.description.split("\n"))
    yield from (_comment(_OPENING), "", _comment(_DESCRIPTION), f'description = """\n{paragraphs}\n"""')
    yield from ("", _comment(_WAYPOINTS), "[waypoints]")
    yield from (f"{distance} = {quoted(worded(name))}" for distance, name in theme.waypoints)
    yield from ("", _comment(_RISKS), "[risks]")
    for face, lines in theme.risks.items():
        yield from (_comment(_effect(race.RISKS[face])), _list(face, lines))
    yield from ("", _comment(_ENDINGS), "[endings]")
    yield from (_list(ending, lines) for ending, lines in theme.endings.items())
    yield from ("", _comment(_TRIBES))
    yield "\n\n".join(_look(name, look) for name, look in file.looks.items()) or _NO_TRIBES


def _comment(text: Text) -> str:
    return "\n".join(f"# {line}" for line in str(text).split("\n"))


def _look(name: str, look: TribeLook) -> str:
    colour = "" if look.colour is None else f"#{look.colour:06X}"
    return f"[tribes.{quoted(name)}]\ncolour = {quoted(colour)}\nemoji = {quoted(look.emoji)}"


def _effect(effect: Effect) -> Text:
    changes = (
        Text("Distance {distance}, exhaustion {exhaustion}, and the next distance roll is skipped")
        if effect.skips
        else Text("Distance {distance}, exhaustion {exhaustion}")
    )
    return changes.with_values(distance=f"{effect.distance:+}", exhaustion=f"{effect.exhaustion:+}")


def _list(key: object, lines: Lines) -> str:
    return "\n".join([f"{key} = [", *(f"    {quoted(worded(line))}," for line in lines), "]"])
