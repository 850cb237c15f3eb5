"""Leaderboards, results and past events. Lists, not columns: a table's columns fall apart on a phone."""

from collections.abc import Callable, Sequence
from datetime import datetime

from discord import Embed
from discord.utils import format_dt

from bot.endurance.rules import standings
from bot.endurance.rules.standings import PLAYERS_TO_QUALIFY, Standing
from bot.endurance.views.event import Event, History, Honour, Leaderboard, RankedRun, Results
from bot.endurance.views.export import Export
from bot.endurance.views.notices import WinnerChanged
from bot.endurance.views.owed import ResultConfirmed
from cogs.endurance import wording
from cogs.framework import paging, text
from cogs.framework.controls import Control
from cogs.framework.page import CONTENT, DESCRIPTION, Page, Upload

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
HISTORY_PAGE = 1500
FOLLOWS = "A change of winner will be announced here."


class TablePage(Control, prefix="en.table"):
    event: int
    page: int


class HistoryPage(Control, prefix="en.past"):
    page: int


def leaderboard(board: Leaderboard, as_of: datetime | None = None) -> Page:
    """Show a page of tribes, and a page of the best runners below. Any but the live board says when it was drawn."""
    event = board.event
    under_way = "" if event.closed_at else f" · {board.running:,} under way"
    lines = [_state(event), f"{text.count(board.finished, 'run')} counted{under_way}", ""]
    lines += [_tribe(line, event) for line in board.tribes]
    embeds = [Embed(title=text.escape(event.name), description="\n".join(lines).strip(), colour=wording.GOLD)]
    if board.runners:
        runners = "\n".join(map(_runner, board.runners))
        embeds.append(Embed(title="Best runners", description=runners, colour=wording.BLUE))
    if board.pages > 1:
        embeds[-1].set_footer(text=f"Page {board.page + 1} of {board.pages}")
    kept = f"as it stood at {format_dt(as_of, 'f')}" if as_of else "kept up to date"
    return Page(
        f"📊 The table of {text.bold(event.name)}, {kept}",
        embeds=embeds,
        rows=[paging.pager(board.page, board.pages, lambda page: TablePage(event.id, page))],
    )


def results(results: Results, chart: bytes | None) -> list[Page]:
    """Name the winners and the honoured runners, then give the whole table and its chart."""
    blocks = [
        _verdict(results.tribes),
        *_still_to_qualify(results.tribes),
        *_honour("Best score", results.best_score, lambda runner: str(runner.score)),
        *_honour("Farthest", results.farthest, lambda runner: f"distance {runner.distance}"),
        *_honour("Stood longest", results.longest, lambda runner: text.count(runner.rounds, "round")),
        "\n".join(_tribe(line, results.event) for line in results.tribes),
    ]
    embeds = [Embed(description=piece, colour=wording.GOLD) for piece in text.pack(blocks, DESCRIPTION, gap="\n\n")]
    embeds[0].title = f"Results of {text.escape(results.event.name)}"
    embeds[-1].set_footer(text=wording.event_dice(results.event))
    headline = f"🏁 {text.bold(results.event.name)} has closed. Here are the results."
    pages = [Page(headline, embeds[:1]), *(Page("The results, continued", [more]) for more in embeds[1:])]
    if chart:
        picture = Upload("tribes.png", chart, _chart_alt(results.tribes))
        pages[-1] = Page(
            pages[-1].content, [embeds[-1].set_image(url=f"attachment://{picture.name}")], uploads=[picture]
        )
    return pages


def winner_changed(notice: WinnerChanged) -> list[Page]:
    """Announce that a closed event has come out differently, or that no owed post can change it any more."""
    news = "is no longer provisional" if isinstance(notice, ResultConfirmed) else "has changed"
    blocks = [f"📣 The result of {text.bold(notice.event.name)} {news}.", _verdict(notice.tribes)]
    return [Page(piece) for piece in text.pack(blocks, CONTENT)]


def history(history: History, page: int) -> Page:
    """Show a page of the tribes' wins and the events behind them."""
    lines = [f"🏆 {text.bold(tribe)} · {text.count(wins, 'win')}" for tribe, wins in history.wins]
    lines += ["### Past events"] if history.events else ["No event has closed here yet."]
    for event, winners in history.events:
        won = f"won by {', '.join(map(text.escape, winners))}" if winners else "no tribe qualified"
        lines.append(f"{text.bold(event.name)} · {format_dt(event.closed_at, 'D') if event.closed_at else ''} · {won}")
    pieces = text.pack(lines, HISTORY_PAGE)
    page = paging.within(page, len(pieces))
    embed = Embed(title="Endurance history", description=pieces[page], colour=wording.GOLD)
    embed.set_footer(text="See any event's table with /endurance leaderboard.")
    return Page("Past events and their winners", embeds=[embed], rows=[paging.pager(page, len(pieces), HistoryPage)])


def export_note(export: Export) -> str:
    event, season = export.event_name, export.season
    said = [f"The export of {text.bold(event)} holds {text.count(len(export.runs), 'run')}."] if event else []
    said += [f"`season.csv` is the ledger of {text.bold(season.name)}."] if season else []
    return " ".join(said)


def _state(event: Event) -> str:
    if event.closed_at:
        return f"Closed {format_dt(event.closed_at, 'D')}"
    return f"Closes {text.when(event.closes_at)}" if event.closes_at else "Open, with no deadline"


def place_mark(place: int | None, *, earned: bool = True) -> str:
    """Begin a table's row. A place that was not `earned` gets no medal."""
    return f"{MEDALS.get(place, '') if earned else ''} **{place}.**".strip() if place else "▫️"


def _tribe(line: Standing, event: Event) -> str:
    lacks = lacking(line, closed=event.closed_at is not None)
    name = f"{place_mark(line.place)} {wording.named(line.tribe, line.look)}"
    if not line.runs:
        return f"{name}\n└ No runs{'' if event.closed_at else ' yet'}. {lacks}"
    facts = [f"{line.total:,} ÷ {text.count(line.runs, 'run')}"]
    facts += [text.count(line.players, "player")] if line.qualified else []
    facts += [f"{text.count(line.posts_owed, 'post')} owed"] if line.posts_owed else []
    return f"{name} · **{line.rounded}**\n└ {' · '.join(facts)}" + ("" if line.qualified else f"\n└ {lacks}")


def lacking(line: Standing, *, closed: bool = False) -> str:
    """Say what a tribe that has not qualified still needs, or by how much it fell short if it is too late."""
    to_post = min(line.waiting, PLAYERS_TO_QUALIFY - line.players)
    to_finish = PLAYERS_TO_QUALIFY - line.players - to_post
    if closed and to_finish:
        return f"It ended {text.count(to_finish, 'player')} short."
    needs = [f"{text.count(to_finish, 'more player' if line.runs else 'player')} to finish"] if to_finish else []
    needs += [f"{text.count(to_post, 'player')} to write their posts"] if to_post else []
    return f"It needs {' and '.join(needs)}."


def _runner(runner: RankedRun) -> str:
    who = f"{wording.named(runner.kin, runner.look)} ({text.excerpt(runner.tribe, 30)})"
    row = f"`{runner.place:>2}` {who} · **{runner.score}** · {wording.totals(runner)}"
    return f"{row}\n└ {', '.join(_marks(runner))}" if _marks(runner) else row


def _marks(runner: RankedRun) -> list[str]:
    adjusted = [f"adjusted {text.signed(runner.adjustment)}"] if runner.adjustment else []
    return ["entered"] * runner.entered + adjusted


def _verdict(tribes: Sequence[Standing]) -> str:
    winners, challengers = [line for line in tribes if line.place == 1], standings.challengers(tribes)
    if not winners and not challengers:
        return "No tribe has qualified, so none wins."
    if not winners:
        return (
            f"No tribe has qualified yet. {_names(challengers)} can still qualify by writing the posts owed. {FOLLOWS}"
        )
    average, alone = f"with an average of **{winners[0].rounded}**", len(winners) == 1
    if not challengers:
        return f"🏆 {_names(winners)} {'wins' if alone else 'share the win'}, {average}."
    return (
        f"{_names(winners)} {'leads' if alone else 'share the lead'}, {average}, but the result is **provisional**. "
        f"{_names(challengers)} can still qualify and take first place by writing the posts owed. {FOLLOWS}"
    )


def _still_to_qualify(tribes: Sequence[Standing]) -> list[str]:
    challengers = standings.challengers(tribes)
    short = [line for line in tribes if line.lacks_only_posts and line not in challengers]
    advice = "can still qualify by writing the posts owed. `/endurance leaderboard` will follow."
    return [f"{_names(short)} {advice}"] if short else []


def _names(tribes: Sequence[Standing]) -> str:
    return " and ".join(wording.named(line.tribe, line.look) for line in tribes)


def _honour(title: str, honour: Honour, feat: Callable[[RankedRun], str]) -> list[str]:
    if not honour.holders:
        return []
    names = ", ".join(
        f"{text.bold(runner.kin)} ({', '.join([text.escape(runner.tribe), *_marks(runner)])})"
        for runner in honour.holders
    )
    others = f" and {text.count(honour.others, 'other')}" if honour.others else ""
    return [f"{title}: {names}{others} · {feat(honour.holders[0])}"]


def _chart_alt(tribes: Sequence[Standing]) -> str:
    bars = (f"{line.tribe} {line.rounded}{'' if line.qualified else ' (not qualified)'}" for line in tribes)
    return text.clip(f"Bar chart of the tribes' average scores: {'; '.join(bars)}.", 1024)
