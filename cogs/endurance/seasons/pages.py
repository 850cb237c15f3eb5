from collections.abc import Sequence
from datetime import datetime

from discord import Embed
from discord.utils import format_dt

from bot.endurance.rules.season import TribeTotal
from bot.endurance.views.season import Line, News, Note, Season
from cogs.endurance import wording
from cogs.endurance.results.pages import FOLLOWS, place_mark
from cogs.framework import prose, text
from cogs.framework.controls import Control
from cogs.framework.page import Page, Upload

TABLE_ROOM, LEDGER_ROOM = 2800, 2600
"""Characters for each, so that both fit in one message."""
LINES_PER_PAGE = 12


class LedgerPage(Control, prefix="en.ledger"):
    """Shows a ledger from the line of this number back, or from its newest line if that is 0."""

    season: int
    newest: int


class ConfirmEnd(Control, prefix="en.end"):
    """Ends a season without the event that is still open."""

    season: int
    event: int


class Reopen(Control, prefix="en.reopen"):
    season: int


class RestoreLine(Control, prefix="en.unstrike"):
    season: int
    line: int


def opening(season: Season) -> Page:
    places = ", ".join(map(str, season.places))
    return Page(
        f"📒 The season {text.bold(season.name)} has begun. Each race that closes from now on earns its qualified "
        f"tribes points by place: {places}. Follow it with `/endurance season`."
    )


def board(season: Season, chart: bytes | None) -> Page:
    """Show the table that is kept current. Its ledger is behind a button."""
    embed = _table(season)
    rows = [[LedgerPage(season.id, 0).button("Ledger")]]
    headline = f"📒 The table of the season {text.bold(season.name)}, kept up to date"
    return Page(headline, embeds=[embed], rows=rows, uploads=_show_chart(embed, season, chart))


def with_ledger(season: Season, as_of: datetime, chart: bytes | None = None, newest: int = 0) -> Page:
    """Show the table, and as much of the ledger as fits, from the line of this number back."""
    lines = season.lines[: newest or None][::-1]
    blocks: list[str] = []
    for block in map(_line, lines[:LINES_PER_PAGE]):
        if blocks and len("\n".join([*blocks, block])) > LEDGER_ROOM:
            break
        blocks.append(block)
    table = _table(season)
    ledger = Embed(title="Ledger", description="\n".join(blocks) or "Nothing is written yet.", colour=wording.BLUE)
    buttons = [LedgerPage(season.id, 0).button("Newest lines")] if newest else []
    buttons += [LedgerPage(season.id, line.number).button("Older lines") for line in lines[len(blocks) :][:1]]
    headline = f"📒 The season {text.bold(season.name)}, as it stood at {format_dt(as_of, 'f')}"
    return Page(headline, embeds=[table, ledger], rows=[buttons], uploads=_show_chart(table, season, chart))


def line_changed(season: Season, news: News, number: int) -> Page:
    line, where = season.lines[number - 1], f"the season {text.bold(season.name)}"
    headlines = {
        News.AWARDED: f"{text.bold(line.tribe)} {'gains' if line.points > 0 else 'loses'} "
        f"{text.count(abs(line.points), 'point')} in {where}.",
        News.STRUCK: f"Line {number} of {where} is struck out.",
        News.RESTORED: f"Line {number} of {where} counts again.",
    }
    total = next(total for total in season.table if total.tribe_id == line.tribe_id)
    description = f"{_line(line)}\nThat leaves {text.bold(line.tribe)} with {_points(total.points)}."
    return Page(f"📒 {headlines[news]}", embeds=[Embed(description=description, colour=wording.BLUE)])


def reopened(season: Season) -> Page:
    return Page(f"📒 The season {text.bold(season.name)} is open again, so it has no winner yet.")


def result(season: Season, news: News, unsettled: Sequence[str], chart: bytes | None) -> Page:
    """Announce how a season has come out, at its end or when one of its races has changed since."""
    name, embed = text.bold(season.name), _table(season)
    what = f"The season {name} has ended." if news is News.ENDED else f"The result of the season {name} has changed."
    rows = [[LedgerPage(season.id, 0).button("Ledger")]]
    headline = f"🏁 {what} {_verdict(season.leaders)}"
    if unsettled:
        races = text.bold(unsettled[0]) if len(unsettled) == 1 else f"{len(unsettled)} of its races"
        headline += f" Posts that are owed in {races} can still change the points. {FOLLOWS}"
    return Page(headline, [embed], rows, _show_chart(embed, season, chart))


def _verdict(leaders: Sequence[TribeTotal]) -> str:
    if not leaders:
        return "No tribe is above zero, so none wins."
    who = " and ".join(text.bold(total.tribe) for total in leaders) if len(leaders) <= 5 else f"{len(leaders)} tribes"
    return f"🏆 {who} {'wins' if len(leaders) == 1 else 'share the win'}, with {_points(leaders[0].points)}."


def _table(season: Season) -> Embed:
    state = f"Ended {format_dt(season.ended_at, 'D')}" if season.ended_at else "Open"
    ranked = bool(season.leaders)
    rows = [
        f"{place_mark(total.place if ranked else None, earned=total.points > 0)} "
        f"{wording.named(total.tribe, total.look)} · {_points(total.points)}"
        for total in season.table
    ]
    empty = "Nothing was written in its ledger." if season.ended_at else "There are no tribes yet."
    shown, *more = text.pack(rows, TABLE_ROOM) or [empty]
    description = f"{state}\nPlaces earn {', '.join(map(str, season.places))}\n\n{shown}"
    embed = Embed(title=text.escape(season.name), description=description, colour=wording.GOLD)
    return embed.set_footer(text="The other tribes are in the export." if more else None)


def _line(line: Line) -> str:
    earned = f"{text.bold(line.tribe)} · **{text.signed(line.points)}**"
    rows = [f"`{line.number:>2}` {f'~~{earned}~~' if line.struck else earned} · {format_dt(line.written_at, 'd')}"]
    if line.award:
        rows.append(f"└ By {_note(line.award)}")
    else:
        place = f"Place {line.place}" if line.place else "No longer qualified"
        rows.append(f"└ {place} in {text.escape(line.event or '')}")
    return "\n".join([*rows, f"└ Struck out by {_note(line.struck)}"] if line.struck else rows)


def _note(note: Note) -> str:
    return (
        f"{text.escape(note.by or 'a host')}: {prose.excerpt(note.reason, 700)}" if note.reason else "a forgotten host"
    )


def _points(points: int) -> str:
    return f"**{str(points).replace('-', '−')}** {'point' if abs(points) == 1 else 'points'}"


def _show_chart(embed: Embed, season: Season, chart: bytes | None) -> list[Upload]:
    if chart is None:
        return []
    totals = "; ".join(f"{total.tribe} {total.points}" for total in season.table)
    embed.set_image(url="attachment://season.png")
    return [Upload("season.png", chart, text.clip(f"Line chart of the tribes' points over time, to: {totals}.", 1024))]
