"""Telling a sheet from ordinary talk, in a DM or in public."""

from collections.abc import Iterator
from itertools import product

from bot.survival.rules.character import Text
from bot.survival.rules.stats import Stat, Stats, allowed
from bot.survival.sheet.labels import LabelledText, split_at_labels
from bot.survival.sheet.mentions import Mention, Separator
from bot.survival.sheet.model import MAX_BYTES
from bot.survival.sheet.plain import clean, fold, has_words
from bot.survival.sheet.reader import read_stats
from bot.survival.sheet.vocabulary import stats_named


def looks_like_sheet(text: str) -> bool:
    """Tell whether a message is an attempt at a sheet, however faulty, and not chat or an action."""
    preamble, entries = split_at_labels(text[:MAX_BYTES])
    labels = [entry.label for entry in entries]
    if len({label.field for label in labels}) >= 4:
        return True
    deliberate = {label.field for label in labels if _is_deliberate(label)}
    if len(deliberate) > 1 and deliberate & set(Text):
        return True
    # An action may quote a few stats, so they count only if they are all there is. A name is how a sheet starts.
    only_stats = bool(deliberate & set(Stat)) and all(len(entry.value.split()) <= 1 for entry in entries)
    return not has_words(fold(preamble)) and (deliberate == {Text.NAME} or only_stats)


def posted_stats(text: str) -> set[Stats]:
    """Return every set of five stats that a message gives away, with each reading of a doubtful dash."""
    text = text[:MAX_BYTES]
    if len(set(stats_named(fold(clean(text))))) < len(Stat):
        return set()
    entries = split_at_labels(text)[1]
    found = {stats for sheet in _full_sets(entries) for stats in _readings(sheet)}
    if not any(entry.label.field is Text.NAME and has_words(fold(entry.value)) for entry in entries):
        found.discard(Stats())  # five zeros and no name are the blank sheet
    return found


def _is_deliberate(label: Mention) -> bool:
    if label.in_sentence:
        return False
    if isinstance(label.field, Stat):
        return label.number_alone or label.blank
    marked = label.separator is Separator.COLON or (label.opens_line and label.separator is Separator.MARK)
    return label.exact and marked


def _full_sets(entries: list[LabelledText]) -> Iterator[list[LabelledText]]:
    """Yield the entries for the five stats each time that all five have been given."""
    gathered: dict[Stat, LabelledText] = {}
    for entry in entries:
        if isinstance(entry.label.field, Stat):
            gathered[entry.label.field] = entry
        if len(gathered) == len(Stat):
            yield [gathered.pop(stat) for stat in Stat]


def _readings(sheet: list[LabelledText]) -> Iterator[Stats]:
    choices = [
        [value for value in reading.values if allowed(reading.stat, value)]
        if reading.values or reading.problem
        else [0]
        for reading in read_stats(sheet)
    ]
    return (Stats(*values) for values in product(*choices))
