"""A player's own words, cut free of the sheet around them and otherwise left as written."""

import re
from dataclasses import dataclass

from bot.survival.sheet.chatter import is_extra_field, is_furniture, is_sign_off
from bot.survival.sheet.labels import Entry
from bot.survival.sheet.model import Text
from bot.survival.sheet.plain import MARKUP, TAG_NAMES, fold, has_words

_PAIRED_MARKS = ("```", "***", "**", "__", "||", "`", "*", "_")
_TAG = re.compile(rf"[\[<](/?)({TAG_NAMES})(?:[= ][^\[\]<>\n]{{0,80}})?[\]>]", re.IGNORECASE)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_STATS_HEADING = re.compile(r"\0{0,20}\bstats\0*+:[\s\0]*+$")
_EXTRA_ON_THE_LINE = re.compile(
    r"\0{0,20}\b(?:gender|sex|pronouns|height|weight|species|race|occupation|job|nickname|alias|birthday|nationality"
    r"|appearance|personality|backstory)\0*+:"
)
_BETWEEN_FIELDS = " \t,;|/•-~"


@dataclass(frozen=True, slots=True)
class Prose:
    """The words in one entry."""

    value: str
    extra: str
    """Fields that the sheet does not have, and stray lines. They are kept with the description."""


def read_prose(entry: Entry, opening: str) -> Prose:
    """Return an entry's words. `opening` is the start of the whole sheet, whose markup the last entry may close."""
    if not isinstance(entry.label.field, Text):
        return Prose("", extra_fields(entry.value.partition("\n")[2]))
    lines = _without_ending(_unwrap(entry, opening).split("\n"), last=entry.last)
    while lines and not fold(lines[0]).strip(MARKUP + " \t"):
        del lines[0]
    if entry.label.field is Text.DESCRIPTION:
        return Prose("\n".join(lines).strip(), "")

    length = _lines_in_value(entry, [fold(line) for line in lines])
    value, rest = "\n".join(_without_ending(lines[:length], last=False)), "\n".join(lines[length:])
    extra = extra_fields(rest) if entry.last else rest.strip() if has_words(fold(rest)) else ""
    if beside := _EXTRA_ON_THE_LINE.search(fold(value), 1):
        value, extra = value[: beside.start()].rstrip(_BETWEEN_FIELDS), f"{value[beside.start() :]}\n{extra}"
    return Prose(value.strip(), extra.strip())


def extra_fields(text: str) -> str:
    """Return the fields that the sheet does not have, from among lines of chatter."""
    lines = text.split("\n")
    first = next((place for place, line in enumerate(lines) if is_extra_field(fold(line))), len(lines))
    kept = _without_ending(lines[first:], last=True)
    return "" if len(kept) == 1 and fold(kept[0]).rstrip(MARKUP + " ").endswith(":") else "\n".join(kept).strip()


def _lines_in_value(entry: Entry, lines: list[str]) -> int:
    """Count the folded lines that belong to a name, an age or a gift."""
    if not lines or (entry.label.blank and is_extra_field(lines[0]) and lines[0].rstrip().count(" ") < 3):
        return 0
    if entry.label.field is not Text.GIFT:
        return 1
    for place, line in enumerate(lines[1:], start=1):
        if is_extra_field(line) or (entry.last and not line.strip()):
            return place
    return len(lines)


def _without_ending(lines: list[str], *, last: bool) -> list[str]:
    """Drop the rules and headings that follow a field and, at the end of a sheet, the sign-off."""
    plain = [fold(line) for line in lines]
    first = next((place for place, line in enumerate(plain) if line.strip(MARKUP + " \t")), len(lines))
    end = len(lines)
    if last:  # a sign-off may be followed by a line of its own, such as the player's name
        end = next((place for place in range(max(first + 1, end - 4), end) if is_sign_off(plain[place])), end)
    while end > first + 1 and is_furniture(plain[end - 1]):
        end -= 1
    return lines[:end]


def _unwrap(entry: Entry, opening: str) -> str:
    """Take away what belongs to the labels on either side: their markup, and the marks that part them."""
    value, lead = entry.value, entry.lead
    if lead.startswith(">"):
        value = _QUOTE_MARK.sub("", value)
    if not entry.last and not value.endswith("\n"):
        plain = _STATS_HEADING.sub("", fold(value))
        value = value[: len(plain.rstrip(_BETWEEN_FIELDS))]
    value = _without_stray_tags(value)
    value = _close_marks(value, lead + opening if entry.last else lead)
    first, newline, rest = value.partition("\n")
    return _without_frame(first, fold(lead)) + newline + rest


def _close_marks(value: str, lead: str) -> str:
    """Remove the second half of each pair of Markdown marks that the label left open."""
    for mark in _PAIRED_MARKS:
        if lead.replace("* ", "").count(mark) % 2:
            before, found, after = value.partition(mark) if value.startswith(mark) else value.rpartition(mark)
            if found and (not before or value.count(mark) % 2):
                value = before + after
        lead = lead.replace(mark, "")
    return value


def _without_stray_tags(value: str) -> str:
    """Remove BBCode and HTML tags whose other half is outside the value."""
    unclosed: dict[str, list[int]] = {}
    stray: set[int] = set()
    for tag in _TAG.finditer(value):
        waiting = unclosed.setdefault(tag[2].lower(), [])
        if not tag[1]:
            waiting.append(tag.start())
        elif waiting:
            waiting.pop()
        else:
            stray.add(tag.start())
    stray.update(*unclosed.values())
    return _TAG.sub(lambda tag: "" if tag.start() in stray else tag[0], value)


def _without_frame(line: str, lead: str) -> str:
    """Remove the table bars, brackets or quotation marks that a label's line is framed in."""
    if line.startswith("-") and lead.endswith(":"):  # "Name:- Wren"
        line = line[1:]
    if lead.count("(") > lead.count(")"):
        plain = fold(line).rstrip()
        line = line[1:] if plain.startswith(")") else line[: len(plain.removesuffix(")"))]
    if "|" in lead:
        line = line[: len(fold(line).rstrip(" |"))]
    if lead.count('"') == 2 and (quoted := re.fullmatch(r'\s*+"(.*)",?\s*+', line)):
        return quoted[1]
    return line.rstrip(",") if lead.count('"') == 2 else line
