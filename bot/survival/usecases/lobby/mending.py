"""A sheet as the form's five boxes hold it, and mending one with a line or two."""

from collections.abc import Mapping
from dataclasses import replace

from bot.survival.rules.stats import Stat
from bot.survival.sheet import LIMITS, Sheet, SheetReading, stats_box, try_form

Form = Mapping[str, str]
LONGEST_BOX = 4000
"""The most that a form's box can hold."""


def as_form(sheet: Sheet | None) -> dict[str, str]:
    if sheet is None:
        return {}
    stats = stats_box({stat: sheet.stats[stat] for stat in Stat})
    return {field: getattr(sheet, field) for field in LIMITS} | {"stats": stats}


def kept(earlier: Form, refused: SheetReading) -> dict[str, str]:
    """Return the form to keep after a refusal: the earlier form, with the boxes that the refused attempt filled."""
    return {**earlier, **{box: text[:LONGEST_BOX] for box, text in refused.form.items()}}


def read(form: Form) -> SheetReading:
    """Read a form that may lack some of its boxes."""
    return try_form(**{**dict.fromkeys([*LIMITS, "stats"], ""), **form})


def mend(earlier: Form, lines: SheetReading) -> SheetReading:
    """Read a few fields as changes to an earlier sheet, whose other fields and stats stay."""
    if lines.is_whole or not (earlier and (lines.form or lines.numbers)):
        return lines
    numbers = {**read(earlier).numbers, **lines.numbers}
    mended = read({**kept(earlier, lines), "stats": stats_box(numbers)})
    # The problems of a changed field come from the new lines, so that they quote what was typed.
    changed = {*lines.numbers, *(field for field in LIMITS if field in lines.form)}
    problems = (
        *(problem for problem in lines.problems if problem.field in changed),
        *(problem for problem in mended.problems if problem.field not in changed),
    )
    added = lines.added if "description" in lines.form else ""
    return replace(
        mended,
        sheet=None if problems else mended.sheet,
        problems=problems,
        form={box: text for box, text in mended.form.items() if text},
        added=added,
        unused="\n".join(filter(None, ["" if added else lines.added, lines.unused])),
        question=lines.question,
    )
