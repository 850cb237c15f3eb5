"""Corrections, such as "oops I meant -3 strength". Nobody can be sure what they change, so they are asked about."""

import re
from collections.abc import Iterable

from bot.survival.rules.character import Text
from bot.survival.rules.stats import Stat, Stats
from bot.survival.sheet.labels import LabelledText
from bot.survival.sheet.numbers import numbers_in
from bot.survival.sheet.plain import fold
from bot.survival.sheet.vocabulary import WORD, stats_named

_AFTERTHOUGHT = re.compile(
    r"\W*+(?:(?:oh|ah|no|ok|and)\W++)?(?:w?h?oops|wait|actually|sorry|i meant|edit|correction|typo|note|p\.?s)\b"
)
_CHANGE = re.compile(
    r"""
      \b (?: w?h?oops | (?<!t\ )wait | actually | meant | instead | correction | typo | scratch\ that | should\ be ) \b
    | (?: ^ | [,.:;!(] | \b(?:and|also|just|please|pls|you)\b ) [\ \0]*+  # an order, unlike "I can change the gift"
      (?: make | change | swap | switch | put | set | lower | raise | drop | ignore ) \b
    """,
    re.VERBOSE,
)
_SWAP = re.compile(r"\b(?:swap|switch)\b")


def find_correction(entries: Iterable[LabelledText], texts: Iterable[str], values: Stats) -> str:
    """Return the first remark on a field that may change the sheet, which was read as these `texts` and `values`."""
    kept = {line.strip() for text in texts for line in text.split("\n")}
    for entry in entries:
        own, *below = entry.value.strip().split("\n")
        if isinstance(entry.label.field, Stat) and _SWAP.search(fold(own)):
            return own
        for line in below:
            corrects = _interrupts_story if line.strip() in kept else _asks_for_change
            if corrects(fold(line), values):
                return line
    return ""


def _interrupts_story(line: str, values: Stats) -> bool:
    """Judge a line among the player's own words, where a stat or a number is usually part of the story."""
    stats = stats_named(line)
    return bool(stats and _AFTERTHOUGHT.match(line) and (_SWAP.search(line) or _disagrees(line, stats, values)))


def _asks_for_change(line: str, values: Stats) -> bool:
    """Judge a line that would be left out as chatter."""
    stats = stats_named(line)
    if _CHANGE.search(line):
        return bool(stats or numbers_in(line) or set(Text) & set(WORD.findall(line)))
    return bool(stats) and "?" not in line and _disagrees(line, stats, values)


def _disagrees(line: str, stats: Iterable[Stat], values: Stats) -> bool:
    """Tell whether a line has numbers other than those of the stats that it names, in their order."""
    remaining = (values[stat] for stat in stats)
    return not all(number in remaining for number in numbers_in(line))
