"""The number that a player gave a stat. Whatever could be read in two ways is asked about."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.survival.sheet.chatter import is_aside
from bot.survival.sheet.model import quote
from bot.survival.sheet.plain import MARKUP, fold
from bot.survival.stats import POINTS, Stat, allowed, points

_WORDS = {word: value for value, word in enumerate("zero one two three four five six seven eight nine ten".split())}  # noqa: SIM905
_SIZE = rf"\d++|(?:{'|'.join(_WORDS)})\b"
_SIGN = r"[-+]|minus|negative|neg|plus|positive"
NUMBER = rf"(?:(?:{_SIGN})\ ?)?(?:{_SIZE})"
"""The pattern of a number in folded text, in figures or in words."""

_OPENING = r"""(?:[\s\0("'|]|[^\w\0-\x7f±≤≥≈▼▽🔻↓⬇]\0*+\s)*+"""
_VALUE = re.compile(rf"{_OPENING}(?P<sign>{_SIGN})?[\s\0]*+(?P<size>{_SIZE})(?P<rest>.*)")
_NOTHING = re.compile(r"""[\s\0()"'|,;/.•-]*+(?:(?:none|nil|n/a)[\s\0()"'|,;/.•]*+)?""")
_ONLY_A_NUMBER = re.compile(rf"\W*?{NUMBER}\W*+")
_DASH = re.compile(r"""(?P<before>[\s\0)"']*+)(?P<dash>-{2,}+(?=\s)|-)(?P<after>\0*+\s|$)?""")
_CHANGES_THE_NUMBER = re.compile(
    r"""
      ^\0*+ (?: [\w%?] | [-+](?!\s*+[a-z]) | [.,']\d )  # 2k, 2?, 2-, 2.5
    | ^\W*+ (?: (?:or|to|and\ a)\ (?:so|more|less|half|\d|one|two|three|four|five|six) | ish\b | [½¼¾] )
    | ^[\s\0(]*+ (?: minus | negative | neg | below\ zero | -\) ) \W*+$
    """,
    re.VERBOSE,
)
_IN_POINTS = re.compile(r"[\s\0]*+(?:points?|pts?)\b(?!\ (?:left|remaining))(?!:)")
_OUT_OF_SIX = re.compile(r"^\ ?(?:/|out\ of)\ ?6(?!\d)")
_TALLY = re.compile(
    r"""
      [-+]?(?<!\d)\d++ \ ? (?:points?|pts?|p|left|remaining|spent)\b
    | \b (?:costs?|refunds?|points?|pts|left|leaves|remaining|spent|total) \W{0,6} \d++ (?:/\d++)?
    | [a-z]\ \d{2,}+(?=\ ?[a-z])  # a figure in a remark that is too big for a stat: "lifts 50 kg"
    """,
    re.VERBOSE,
)
_LONGEST_NUMBER = 6


@dataclass(frozen=True, slots=True)
class Reading:
    """What a stat may be. With no problem it has exactly one value, or none if it was left blank."""

    values: tuple[int, ...] = ()
    problem: str = ""


class _Dash(Enum):
    """What the dash in front of a value is there for."""

    SIGN = auto()
    SEPARATOR = auto()
    EITHER = auto()


@dataclass(frozen=True, slots=True)
class Written:
    """What follows a stat's label, up to the next label."""

    stat: Stat
    text: str
    after_separator: bool
    """The label has a separator of its own, such as a colon."""


def read_numbers(sheet: list[Written]) -> list[Reading]:
    """Read one sheet's stats together, since what one dash means depends on how the others are written."""
    style = _separating_dash({written.stat: _dash_style(written) for written in sheet})
    run_together = any(re.match(r"[+\d]", written.text) and not written.after_separator for written in sheet)
    return [_read(written, _dash_meaning(written, style, run_together)) for written in sheet]


def _dash_style(written: Written) -> str:
    """Name the way in which a value's leading dash is set: "spaced", "sign", the dash itself if tight, or ""."""
    plain = fold(written.text)
    dash = _DASH.match(plain)
    if not dash or (written.after_separator and _NOTHING.fullmatch(plain)):
        return ""
    if dash["after"] is not None:
        return "spaced"
    if written.after_separator or dash["before"].strip(MARKUP):
        return "before zero" if plain.startswith("0", dash.end()) else "sign"
    return written.text[dash.start("dash")]  # phones turn two hyphens into one longer dash


def _separating_dash(styles: Mapping[Stat, str]) -> str:
    """Return the style of dash that parts every label from its value, if any. Lunacy shows it, never being negative."""
    style = styles.get(Stat.LUNACY, "")
    return style if all(styles.values()) and style != "sign" else ""


def _dash_meaning(written: Written, separating: str, run_together: bool) -> _Dash:
    style = _dash_style(written)
    if not style:
        return _Dash.SIGN
    if separating:
        return _Dash.SEPARATOR if style == separating else _Dash.EITHER
    if style == "spaced":
        # "Finesse: - 3" has its separator already, while "Finesse - 3" and "Finesse:- 3" may not.
        return (
            _Dash.SIGN if written.after_separator and re.match(r"\0* +\0*- \0*\d", fold(written.text)) else _Dash.EITHER
        )
    return _Dash.SIGN if style in {"sign", "before zero"} or run_together else _Dash.EITHER


def _read(written: Written, meaning: _Dash) -> Reading:
    stat, plain = written.stat, fold(written.text)
    dash = _DASH.match(plain)
    start = dash.end("dash") if dash and meaning is not _Dash.SIGN else 0
    line, *later = _value_lines(written.text[start:]) or [""]
    if not line:
        return Reading()
    value = _VALUE.match(fold(line))
    if not value or len(value["size"]) > _LONGEST_NUMBER:
        return Reading(problem=_not_a_number(stat, line))

    size = _WORDS[value["size"]] if value["size"] in _WORDS else int(value["size"])
    number = -size if value["sign"] in {"-", "minus", "negative", "neg"} else size
    if meaning is _Dash.EITHER and size and not value["sign"]:
        name = stat.title()
        return Reading(
            (size, -size), f'{name} could be {size} or -{size}. Write "{name}: {size}" or "{name}: -{size}".'
        )
    if later and _ONLY_A_NUMBER.fullmatch(fold(later[0])):
        return Reading((number,), _not_a_number(stat, f"{line} {later[0]}"))
    return Reading((number,), _problem_with(stat, number, value, line))


def _value_lines(text: str) -> list[str]:
    """Return the lines that say something, starting with the value's own. A blank stat has none."""
    (beside, _), *below = lines = list(zip(text.split("\n"), fold(text).split("\n"), strict=True))
    said = [(line, plain) for line, plain in lines if not _NOTHING.fullmatch(plain)]
    if not said or said[0][0] == beside:
        return [line for line, _ in said]
    line, plain = said[0]
    after_gap = not below[0][0].strip()
    if beside.strip(" \t*_").isalpha() or is_aside(plain) or (after_gap and not _VALUE.match(plain.lstrip("- "))):
        return []
    return [line for line, _ in said]


def _problem_with(stat: Stat, number: int, value: re.Match[str], line: str) -> str:
    """Say what is wrong with a number, given the remark after it. Return nothing if it is sound."""
    remark = _OUT_OF_SIX.sub("", value["rest"])
    word_in_a_phrase = value["size"] in _WORDS and re.match(r" (?!and\b)[a-z]", remark)
    if word_in_a_phrase or _CHANGES_THE_NUMBER.search(remark):
        return _not_a_number(stat, line)
    if number and _IN_POINTS.match(remark):
        return f"{stat.title()} says {quote(line)}, which may be its cost. Write only the stat's value."
    if not allowed(stat, number):
        bounds = "0 or more" if stat is Stat.LUNACY else f"from {min(POINTS)} to {max(POINTS)}"
        return f"{stat.title()} is {number}, but must be {bounds}."
    cost = str(abs(points(stat, number)))
    if any(other != cost for other in re.findall(r"\d+", _TALLY.sub("", remark))):
        return _not_a_number(stat, line)
    return ""


def _not_a_number(stat: Stat, line: str) -> str:
    return f"{stat.title()} says {quote(line.strip(' *_`|,;'))}. Write one whole number, such as 0 or 1."
