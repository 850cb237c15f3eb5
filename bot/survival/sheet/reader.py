"""A whole sheet: read, checked, and refused with every problem at once."""

from collections.abc import Iterable, Mapping
from itertools import chain

from bot.survival.rules.character import Sheet, Text
from bot.survival.rules.stats import STARTING_POINTS, Stat, Stats
from bot.survival.sheet.corrections import find_correction
from bot.survival.sheet.dashes import Written
from bot.survival.sheet.doubts import find_doubts
from bot.survival.sheet.labels import LabelledText, split_at_labels
from bot.survival.sheet.model import LIMITS, MAX_BYTES, TOO_BIG, Field, SheetRefusal, quote
from bot.survival.sheet.numbers import Reading, read_numbers
from bot.survival.sheet.plain import clean
from bot.survival.sheet.prose import extra_fields, read_prose

_NO_SHEET = f"There is no sheet here. One needs these labels: {', '.join(field.title() for field in (*Text, *Stat))}."


def read_sheet(text: str) -> Sheet:
    """Return the valid sheet that a text holds, or raise `SheetRefusal`."""
    preamble, entries = _split(text)
    if not entries:
        raise SheetRefusal(_NO_SHEET)
    earlier = preamble + "".join(entry.lead + entry.value for entry in entries[:-1])
    texts: dict[Field, list[str]] = {}
    extras = [extra_fields(preamble)]
    for entry in entries:
        prose = read_prose(entry, earlier if entry.last else "")
        texts.setdefault(entry.label.field, []).append(prose.value)
        extras.append(prose.extra)
    if Text.DESCRIPTION in texts:
        first, *rivals = _distinct(texts[Text.DESCRIPTION]) or [""]
        texts[Text.DESCRIPTION] = ["\n".join(filter(None, [first, *extras])), *rivals]
    return _check(texts, preamble, entries)


def read_form(name: str, age: str, description: str, gift: str, stats: str) -> Sheet:
    """Return the valid sheet that a form's five boxes hold, or raise `SheetRefusal`."""
    boxes = zip(Text, (name, age, description, gift), strict=True)
    return _check({field: [clean(box).strip()] for field, box in boxes}, *_split(stats))


def read_stats(entries: list[LabelledText]) -> list[Reading]:
    """Read the stats among one sheet's entries, in the order they were written."""
    written = [
        Written(entry.label.field, entry.value, entry.has_separator)
        for entry in entries
        if isinstance(entry.label.field, Stat)
    ]
    name = next((entry.value for entry in entries if entry.label.field is Text.NAME), "")
    return read_numbers(written, name)


def _split(text: str) -> tuple[str, list[LabelledText]]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise SheetRefusal(TOO_BIG)
    return split_at_labels(text)


def _check(texts: Mapping[Field, list[str]], preamble: str, entries: list[LabelledText]) -> Sheet:
    found = read_stats(entries)
    readings = {stat: [reading for reading in found if reading.stat is stat] for stat in Stat}
    problems = [_text_problem(field, texts.get(field, [])) for field in Text]
    doubts = dict(find_doubts(preamble, entries))
    stat_problems = [_stat_problem(stat, readings[stat]) or doubts.get(stat, "") for stat in Stat]
    if any(stat_problems):
        raise SheetRefusal(*filter(None, problems + stat_problems))

    stats = Stats(*((_values(readings[stat]) or [0])[0] for stat in Stat))
    if correction := find_correction(entries, chain(*texts.values()), stats):
        problems.append(
            f"{quote(correction)} may be a correction. Make any change in its field, and remove the remark."
        )
    problems.append(_budget_problem(stats))
    if any(problems):
        raise SheetRefusal(*filter(None, problems))
    name, age, description, gift = (_distinct(texts[field])[0] for field in Text)
    return Sheet(name, age, description, gift, stats)


def _text_problem(field: Text, given: list[str]) -> str:
    label, values = field.title(), _distinct(given)
    if not given:
        return f'{label} is missing. Add a line that starts with "{label}:".'
    if not values:
        return f"{label} is empty. Fill it in."
    if len(values) > 1:
        return f"{label} is given more than once, as {quote(values[0], 20)} and {quote(values[1], 20)}. Keep one."
    if len(values[0]) > LIMITS[field]:
        return f"{label} has {len(values[0]):,} characters. Shorten it to {LIMITS[field]:,}."
    return ""


def _stat_problem(stat: Stat, readings: list[Reading]) -> str:
    label, values = stat.title(), _values(readings)
    if not readings:
        return f'{label} is missing. Add a line such as "{label}: 0".'
    if problem := next((reading.problem for reading in readings if reading.problem), ""):
        return problem
    if len(values) > 1:
        return f"{label} is given more than once, as {values[0]} and {values[1]}. Keep one."
    return ""


def _budget_problem(stats: Stats) -> str:
    over = -stats.points_left
    if over <= 0:
        return ""
    return (
        f"The stats are {over} point{'s' if over > 1 else ''} over budget: they cost {STARTING_POINTS + over} "
        f"and you have {STARTING_POINTS}. Lower a stat; one below 0 gives points back."
    )


def _values(readings: list[Reading]) -> list[int]:
    return list(dict.fromkeys(value for reading in readings for value in reading.values))


def _distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, values)))
