"""An event as three CSV files that a spreadsheet opens without changing anyone's words."""

import calendar
import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence

from bot.endurance.rules.race import Ending
from bot.endurance.views.event import Export

Rows = Iterator[Sequence[object]]

# Excel runs a cell that starts like a formula, and rewrites one that looks like a number, date, time or truth value.
_MONTH = "|".join([*calendar.month_name[1:], *calendar.month_abbr[1:], "Sept"])
_NOT_TAKEN_AS_TEXT = re.compile(rf"\s*[-=+@#＝＋－＠]|[\W_]*\d|({_MONTH})\W*\d|(true|false)$", re.IGNORECASE)


def files(export: Export, room: int) -> dict[str, bytes]:
    """Return the files by name, in one ZIP if together they are larger than `room` bytes."""
    tables = {"tribes.csv": _tribes(export), "runs.csv": _runs(export), "rolls.csv": _rolls(export)}
    sheets = {name: _csv(_with_event(rows, export.event_name)) for name, rows in tables.items()}
    if sum(map(len, sheets.values())) <= room:
        return sheets
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in sheets.items():
            archive.writestr(name, content)
    return {"endurance.zip": packed.getvalue()}


def _tribes(export: Export) -> Rows:
    yield "place", "tribe", "average", "runs", "players", "qualified"
    for line in export.tribes:
        yield line.place, line.tribe, line.rounded if line.runs else None, line.runs, line.players, _yes(line.qualified)


def _runs(export: Export) -> Rows:
    yield (
        *("run", "kin", "tribe", "player", "player_number", "distance", "exhaustion", "score", "ended", "rounds"),
        *("posts_owed", "counted", "disqualified", "stewards"),
    )
    for details, player in zip(export.runs, export.players, strict=True):
        card, run = details.card, details.card.run
        counted = run.ended not in (None, Ending.SCRATCHED) and not card.disqualified
        yield (
            *(card.id, card.kin, card.tribe, card.player, player, run.distance, run.exhaustion, run.score, run.ended),
            *(details.log.rounds, len(card.owed), _yes(counted), _yes(card.disqualified)),
            " | ".join(map(str, details.decisions)),
        )


def _rolls(export: Export) -> Rows:
    yield "run", "kin", "roll", "kind", "die_1", "die_2", "distance", "exhaustion", "after_skip", "posted"
    for details in export.runs:
        run = details.card.id
        yield run, details.card.kin, 0, "risks allowed", details.log.risks_allowed, None, 0, 0, "no", "no"
        for number, roll in enumerate(details.log.rolls, 1):
            first, second = (*roll.faces, None)[:2]
            yield (
                *(run, details.card.kin, number, roll.kind, first, second, roll.distance, roll.exhaustion),
                *(_yes(roll.after_skip), _yes(number in details.posted)),
            )


def _with_event(rows: Rows, name: str) -> Rows:
    yield *next(rows), "event"
    yield from ((*row, name) for row in rows)


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Write rows with the byte-order mark that makes Excel read them as UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value) else value


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"
