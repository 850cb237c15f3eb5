"""A number that is clear in itself, but is struck out or stands under a heading such as "Negative stats"."""

import re
from collections.abc import Iterator

from bot.survival.rules.stats import Stat
from bot.survival.sheet.labels import LabelledText
from bot.survival.sheet.model import quote
from bot.survival.sheet.numbers import numbers_in
from bot.survival.sheet.plain import fold

_STRUCK = re.compile(r"(?<!~)~~(?!~)[^~]*+~~|[\[<]s[\]>].{0,200}?[\[<]/s[\]>]|.\u0336", re.IGNORECASE)
_HEADING = re.compile(r"\W*+[a-z]++(?:\ [a-z]++){0,2}+\W*+")
_NEGATIVE = re.compile(r"\W*+(?:my\ )?(?:negatives?|negs?|minus(?:es)?|weak(?:ness(?:es)?)?|flaws?|dump)\b")
_SURE_OF_ITS_SIGN = re.compile(r"\W*?\+")


def find_doubts(preamble: str, entries: list[LabelledText]) -> Iterator[tuple[Stat, str]]:
    """Yield each stat whose surroundings may change its number, with the question to ask."""
    above, heading = preamble.split("\n"), ""
    for entry in entries:
        line, *below = entry.value.split("\n")
        heading = next((said for said in reversed(above) if _HEADING.fullmatch(fold(said))), heading)
        above = below
        stat = entry.label.field
        if not isinstance(stat, Stat):
            heading = ""
        elif numbers := numbers_in(fold(line)):
            label, number = stat.title(), numbers[0]
            if _is_struck_out(entry.lead, line):
                yield stat, f"{label} is struck out. Write the number that you want, with no line through it."
            elif number > 0 and stat is not Stat.LUNACY and _may_negate(heading, line):
                yield stat, f'{label} is under {quote(heading)}. Write "{label}: -{number}" or "{label}: +{number}".'


def _is_struck_out(lead: str, value: str) -> bool:
    left = _STRUCK.sub(lambda struck: " " * len(struck[0]), lead + value)
    return not numbers_in(fold(left[len(lead) :]))


def _may_negate(heading: str, value: str) -> bool:
    return bool(_NEGATIVE.match(fold(heading))) and not _SURE_OF_ITS_SIGN.match(fold(value))
