"""A player's own words, cut free of the sheet around them and otherwise left as written."""

import re
from dataclasses import dataclass

from bot.survival.rules.character import Text
from bot.survival.sheet.chatter import is_extra_field, is_furniture, is_sign_off
from bot.survival.sheet.labels import LabelledText
from bot.survival.sheet.plain import MARKUP, fold, has_words
from bot.survival.sheet.wrapping import unwrap

_STATS_HEADING = re.compile(r"\0{0,20}\bstats\0*+:[\s\0]*+$")
_EXTRA_ON_THE_LINE = re.compile(
    r"\0{0,20}\b(?:gender|sex|pronouns|height|weight|species|race|occupation|job|nickname|alias|birthday|nationality"
    r"|appearance|personality|backstory)\0*+:"
)
_BETWEEN_FIELDS = " \t,;|/•-~"
_SIGN_OFF_LINES = 4


@dataclass(frozen=True, slots=True)
class Prose:
    """The words in one entry."""

    value: str = ""
    extra: str = ""
    """Fields that the sheet does not have, and stray lines. They are kept with the description."""


def read_prose(entry: LabelledText, earlier: str) -> Prose:
    """Return an entry's words. `earlier` is text that may have opened markup which this entry closes."""
    if not isinstance(entry.label.field, Text):
        return Prose(extra=extra_fields(entry.value.partition("\n")[2]))
    lines = _own_lines(entry, earlier)
    if entry.label.field is Text.DESCRIPTION:
        return Prose("\n".join(lines).strip())

    length = _length_of_value(entry, [fold(line) for line in lines])
    value, extra = "\n".join(_without_furniture(lines[:length])), "\n".join(lines[length:])
    if entry.last:
        extra = extra_fields(extra)
    if beside := _EXTRA_ON_THE_LINE.search(fold(value), 1):
        value, extra = value[: beside.start()].rstrip(_BETWEEN_FIELDS), f"{value[beside.start() :]}\n{extra}"
    return Prose(value.strip(), extra.strip())


def extra_fields(text: str) -> str:
    """Return the fields that the sheet does not have, from among lines of chatter."""
    lines = text.split("\n")
    first = next((place for place, line in enumerate(lines) if is_extra_field(fold(line))), len(lines))
    kept = "\n".join(_without_furniture(_without_sign_off(lines[first:]))).strip()
    is_only_a_heading = "\n" not in kept and fold(kept).rstrip(MARKUP).endswith(":")
    return "" if is_only_a_heading else kept


def _own_lines(entry: LabelledText, earlier: str) -> list[str]:
    """Return an entry's lines from its first words to its last."""
    value = entry.value
    if not entry.last and not value.endswith("\n"):  # the next label is on this line
        value = value[: len(_STATS_HEADING.sub("", fold(value)).rstrip(_BETWEEN_FIELDS))]
    lines = unwrap(value, entry.lead, earlier).split("\n")
    first = next((place for place, line in enumerate(lines) if fold(line).strip(MARKUP + " \t-=")), len(lines))
    if first == len(lines) and fold(lines[0]).strip(MARKUP + " \t"):  # "Gift: -" is an answer, if a short one
        return lines[:1]
    return _without_furniture(_without_sign_off(lines[first:]) if entry.last else lines[first:])


def _length_of_value(entry: LabelledText, lines: list[str]) -> int:
    """Count the folded lines that belong to a name, an age or a gift."""
    if not lines or (entry.label.blank and entry.label.field is not Text.GIFT and is_extra_field(lines[0])):
        return 0
    if entry.label.field is not Text.GIFT:
        return 1
    for place, line in enumerate(lines[1:], start=1):
        if is_extra_field(line) or (entry.last and not has_words(line)):
            return place
    return len(lines)


def _without_sign_off(lines: list[str]) -> list[str]:
    """Drop a sign-off near the end, with what follows it, such as the player's own name."""
    near_end = range(max(1, len(lines) - _SIGN_OFF_LINES), len(lines))
    return lines[: next((place for place in near_end if is_sign_off(fold(lines[place]))), len(lines))]


def _without_furniture(lines: list[str]) -> list[str]:
    """Drop the rules, headings and empty lines that follow a field."""
    end = len(lines)
    while end > 1 and is_furniture(fold(lines[end - 1])):
        end -= 1
    return lines[:end]
