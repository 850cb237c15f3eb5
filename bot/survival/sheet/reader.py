"""A whole sheet: read, checked, and refused with every problem at once."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, replace
from itertools import chain

from bot.survival.rules.character import Sheet, Text
from bot.survival.rules.stats import STARTING_POINTS, Stat, Stats
from bot.survival.sheet.chatter import is_question
from bot.survival.sheet.dashes import Written
from bot.survival.sheet.doubts import find_correction, find_doubts
from bot.survival.sheet.labels import LabelledText, split_at_labels
from bot.survival.sheet.model import LIMITS, MAX_BYTES, MAX_LINES, TOO_BIG, Attempt, Field, quote, stats_box
from bot.survival.sheet.numbers import Reading, read_numbers
from bot.survival.sheet.plain import clean
from bot.survival.sheet.prose import read_preamble, read_prose

_NO_SHEET = f"There is no sheet here. One needs these labels: {', '.join(field.title() for field in (*Text, *Stat))}."


def try_sheet(text: str) -> Attempt:
    if _is_too_big(text):
        return Attempt(problems=(TOO_BIG,), is_whole=True)
    preamble, entries = split_at_labels(text)
    if not entries:
        return Attempt(problems=(_NO_SHEET,))
    earlier = preamble + "".join(entry.lead + entry.value for entry in entries[:-1])
    texts: dict[Field, list[str]] = {}
    pieces = [read_preamble(preamble)]
    for entry in entries:
        pieces.append(read_prose(entry, earlier if entry.last else ""))
        texts.setdefault(entry.label.field, []).append(pieces[-1].value)
    added = _joined(piece.extra for piece in pieces)
    if Text.DESCRIPTION in texts:
        first, *rivals = _distinct(texts[Text.DESCRIPTION]) or [""]
        texts[Text.DESCRIPTION] = [_joined([first, added]), *rivals]
    attempt = replace(_check(texts, preamble, entries), added=added, is_whole=len(texts) > len(Stat))
    return _with_unused(attempt, _joined(piece.unused for piece in pieces))


def try_form(name: str, age: str, description: str, gift: str, stats: str) -> Attempt:
    """Read a form's five boxes as a sheet, as far as they go."""
    if _is_too_big(stats):
        return Attempt(problems=(TOO_BIG,))
    boxes = {field: clean(box) for field, box in zip(Text, (name, age, description, gift), strict=True)}
    preamble, entries = split_at_labels(stats)
    attempt = _check({field: [box.strip()] for field, box in boxes.items()}, preamble, entries)
    pieces = [read_preamble(preamble), *(read_prose(entry, "") for entry in entries)]
    unused = _joined(words for piece in pieces for words in astuple(piece))
    form = {field.value: box for field, box in boxes.items()} | {"stats": clean(stats)}
    return _with_unused(replace(attempt, form=form), unused)


def read_stats(entries: list[LabelledText]) -> list[Reading]:
    """Read the stats among one sheet's entries, in the order they were written."""
    written = [
        Written(entry.label.field, entry.value, entry.has_separator)
        for entry in entries
        if isinstance(entry.label.field, Stat)
    ]
    names = (it.lead[it.label.end - it.label.start :] + it.value for it in entries if it.label.field is Text.NAME)
    return read_numbers(written, next(names, ""))


def _is_too_big(text: str) -> bool:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        return True
    return sum(bool(line.strip()) for line in text.splitlines()) > MAX_LINES


def _with_unused(attempt: Attempt, unused: str) -> Attempt:
    return replace(attempt, unused=unused, question=_joined(filter(is_question, unused.split("\n"))))


def _check(texts: Mapping[Field, list[str]], preamble: str, entries: list[LabelledText]) -> Attempt:
    found = read_stats(entries)
    readings = {stat: [reading for reading in found if reading.stat is stat] for stat in Stat}
    doubts = dict(find_doubts(preamble, entries))
    unclear = {stat: _stat_problem(stat, readings[stat]) or doubts.get(stat, "") for stat in Stat}
    clear = {stat: (_values(readings[stat]) or [0])[0] for stat in Stat if not unclear[stat]}
    stats = Stats(**{stat.value: value for stat, value in clear.items()})

    problems = [*(_text_problem(field, texts.get(field, [])) for field in Text), *unclear.values()]
    if len(clear) == len(Stat):
        if remark := find_correction(entries, chain(*texts.values()), stats):
            problems.append(f"{quote(remark)} may be a correction. Make any change in its field, and remove this.")
        problems.append(_budget_problem(stats))
    words = {field.value: given[0] for field in Text if (given := _distinct(texts.get(field, [])))}
    guesses = {stat: " or ".join(map(str, _values(readings[stat])[:2])) + "?" for stat in Stat} | clear
    numbers = {stat: guesses[stat] for stat in Stat if readings[stat]}
    sheet = None if any(problems) else Sheet(**words, stats=stats)
    form = words | ({"stats": stats_box(guesses)} if found else {})
    return Attempt(sheet, tuple(filter(None, problems)), clear, form, numbers)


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


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))
