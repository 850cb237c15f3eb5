"""Leaderboards, results and past events. Lists, not columns: a table's columns fall apart on a phone."""

from collections.abc import Callable, Sequence

from discord import Embed
from discord.utils import format_dt

from bot.endurance.rules.standings import PLAYERS_TO_QUALIFY, Standing
from bot.endurance.views.event import Event, History, Honour, Leaderboard, RankedRun, Results
from cogs.endurance.controls import HistoryPage, TablePage
from cogs.endurance.render import wording
from cogs.framework import paging, text
from cogs.framework.page import DESCRIPTION, Page, Upload

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
HISTORY_PAGE = 1500


def leaderboard(board: Leaderboard) -> Page:
    """Show a page of tribes, and a page of the best runners below."""
    event = board.event
    lines = [_state(event), f"{text.count(board.finished, 'run')} counted · {board.running:,} under way"]
    lines += ["", *map(_tribe, board.tribes)]
    embeds = [Embed(title=text.escape(event.name), description="\n".join(lines).strip(), colour=wording.GOLD)]
    if board.runners:
        runners = "\n".join(map(_runner, board.runners))
        embeds.append(Embed(title="Best runners", description=runners, colour=wording.BLUE))
    if board.pages > 1:
        embeds[-1].set_footer(text=f"Page {board.page + 1} of {board.pages}")
    return Page(embeds=embeds, rows=[paging.pager(board.page, board.pages, lambda page: TablePage(event.id, page))])


def results(results: Results, chart: bytes | None) -> list[Page]:
    """Name the winners and the honoured runners, then give the whole table and its chart."""
    blocks = [
        _verdict(results.tribes),
        *_still_to_qualify(results.tribes),
        *_honour("Best score", results.best_score, lambda runner: str(runner.score)),
        *_honour("Farthest", results.farthest, lambda runner: f"distance {runner.distance}"),
        *_honour("Stood longest", results.longest, lambda runner: text.count(runner.rounds, "round")),
        "\n".join(map(_tribe, results.tribes)),
    ]
    embeds = [Embed(description=piece, colour=wording.GOLD) for piece in text.pack(blocks, DESCRIPTION, gap="\n\n")]
    embeds[0].title = f"Results of {text.escape(results.event.name)}"
    embeds[-1].set_footer(text=wording.event_dice(results.event))
    pages = [Page(embeds=[embed]) for embed in embeds]
    if chart:
        picture = Upload("tribes.png", chart, _chart_alt(results.tribes))
        pages[-1] = Page(embeds=[embeds[-1].set_image(url=f"attachment://{picture.name}")], uploads=[picture])
    return pages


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
    return Page(embeds=[embed], rows=[paging.pager(page, len(pieces), HistoryPage)])


def _state(event: Event) -> str:
    if event.closed_at:
        return f"Closed {format_dt(event.closed_at, 'D')}"
    return f"Closes {text.when(event.closes_at)}" if event.closes_at else "Open, with no deadline"


def _tribe(line: Standing) -> str:
    place = f"{MEDALS.get(line.place, '')} **{line.place}.**".strip() if line.place else "▫️"
    if not line.runs:
        return f"{place} {text.bold(line.tribe)}\n└ no runs yet · 0 of {PLAYERS_TO_QUALIFY} players"
    players = (
        text.count(line.players, "player") if line.qualified else f"{line.players} of {PLAYERS_TO_QUALIFY} players"
    )
    facts = [f"{line.total:,} ÷ {text.count(line.runs, 'run')}", players]
    if line.waiting and not line.qualified:
        facts.append(f"{line.waiting:,} more once they post")
    if line.posts_owed:
        facts.append(f"{text.count(line.posts_owed, 'post')} owed")
    return f"{place} {text.bold(line.tribe)} · **{line.rounded}**\n└ {' · '.join(facts)}"


def _runner(runner: RankedRun) -> str:
    who = f"{text.bold(runner.kin)} ({text.excerpt(runner.tribe, 30)})"
    return f"`{runner.place:>2}` {who} · **{runner.score}** · {wording.totals(runner)}"


def _verdict(tribes: Sequence[Standing]) -> str:
    winners = [line for line in tribes if line.place == 1]
    if not winners:
        return "No tribe has qualified, so none wins."
    names = " and ".join(text.bold(line.tribe) for line in winners)
    return (
        f"🏆 {names} {'wins' if len(winners) == 1 else 'share the win'}, with an average of **{winners[0].rounded}**."
    )


def _still_to_qualify(tribes: Sequence[Standing]) -> list[str]:
    short = [line for line in tribes if not line.qualified and line.players + line.waiting >= PLAYERS_TO_QUALIFY]
    if not short:
        return []
    names = ", ".join(text.bold(line.tribe) for line in short)
    return [f"{names} can still qualify by writing the posts owed. `/endurance leaderboard` will follow."]


def _honour(title: str, honour: Honour, feat: Callable[[RankedRun], str]) -> list[str]:
    if not honour.holders:
        return []
    names = ", ".join(f"{text.bold(runner.kin)} ({text.escape(runner.tribe)})" for runner in honour.holders)
    others = f" and {text.count(honour.others, 'other')}" if honour.others else ""
    return [f"{title}: {names}{others} · {feat(honour.holders[0])}"]


def _chart_alt(tribes: Sequence[Standing]) -> str:
    bars = (f"{line.tribe} {line.rounded}{'' if line.qualified else ' (not qualified)'}" for line in tribes)
    return text.clip(f"Bar chart of the tribes' average scores: {'; '.join(bars)}.", 1024)
