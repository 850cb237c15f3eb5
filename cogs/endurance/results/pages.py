"""Leaderboards, results and past events. Lists, not columns: a table's columns fall apart on a phone."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from discord import Embed
from discord.utils import format_dt

from bot.endurance.rules import standings
from bot.endurance.rules.standings import PLAYERS_TO_QUALIFY, Standing
from bot.endurance.views.event import Event, History, Honour, Leaderboard, RankedRun, Results
from bot.endurance.views.export import Export
from bot.endurance.views.notices import WinnerChanged
from bot.endurance.views.owed import ResultConfirmed
from bot.language import Listed, Number, Text, _, plural
from cogs.endurance import wording
from cogs.framework import paging, text
from cogs.framework.controls import Control
from cogs.framework.page import CONTENT, DESCRIPTION, Page, Upload

HISTORY_PAGE = 1500
FOLLOWS = Text("A change of winner will be announced here.")


class TablePage(Control, prefix="en.table"):
    event: int
    page: int


class HistoryPage(Control, prefix="en.past"):
    page: int


def leaderboard(board: Leaderboard, as_of: datetime | None = None) -> Page:
    """Show the tribes, and below them a page of the best runners. Without `as_of`, it is titled as the live board."""
    event = board.event
    counts = [plural("{count} run counted", "{count} runs counted", board.finished)]
    counts += [] if event.closed_at else [plural("{count} under way", "{count} under way", board.running)]
    lines = [_state(event), " · ".join(counts), ""]
    lines += [_tribe(line, event) for line in board.tribes]
    embeds = [Embed(title=text.escape(event.name), description="\n".join(lines).strip(), colour=wording.GOLD)]
    if board.runners:
        runners = "\n".join(map(_runner, board.runners))
        embeds.append(Embed(title=_("Best runners"), description=runners, colour=wording.BLUE))
    embeds[-1].set_footer(text=wording.page_number(board.page, board.pages))
    return Page(
        _("📊 The table of {event}, as it stood at {time}", event=text.bold(event.name), time=format_dt(as_of, "f"))
        if as_of
        else _("📊 The table of {event}, kept up to date", event=text.bold(event.name)),
        embeds=embeds,
        rows=[paging.pager(board.page, board.pages, lambda page: TablePage(event.id, page))],
    )


def results(results: Results, chart: bytes | None) -> list[Page]:
    """Name the winners and the honoured runners, then give the whole table and its chart."""
    blocks = [
        _verdict(results.tribes),
        *_still_to_qualify(results.tribes),
        *_honours(results),
        "\n".join(_tribe(line, results.event) for line in results.tribes),
    ]
    embeds = [Embed(description=piece, colour=wording.GOLD) for piece in text.pack(blocks, DESCRIPTION, gap="\n\n")]
    embeds[0].title = _("Results of {event}", event=text.escape(results.event.name))
    embeds[-1].set_footer(text=wording.event_dice(results.event))
    headline = _("🏁 {event} has closed. Here are the results.", event=text.bold(results.event.name))
    pages = [Page(headline, embeds[:1]), *(Page(_("The results, continued"), [more]) for more in embeds[1:])]
    if chart:
        picture = Upload("tribes.png", chart, _chart_alt(results.tribes))
        pages[-1] = Page(
            pages[-1].content, [embeds[-1].set_image(url=f"attachment://{picture.name}")], uploads=[picture]
        )
    return pages


def winner_changed(notice: WinnerChanged) -> list[Page]:
    """Announce that a closed event's result has changed, or that it is no longer provisional."""
    event = text.bold(notice.event.name)
    news = (
        _("📣 The result of {event} is no longer provisional.", event=event)
        if isinstance(notice, ResultConfirmed)
        else _("📣 The result of {event} has changed.", event=event)
    )
    return [Page(piece) for piece in text.pack([news, _verdict(notice.tribes)], CONTENT)]


def history(history: History, page: int) -> Page:
    """Show a page of the tribes' wins and the events behind them."""
    lines = [
        plural("🏆 {tribe} · {count} win", "🏆 {tribe} · {count} wins", wins, tribe=text.bold(tribe))
        for tribe, wins in history.wins
    ]
    lines += [_("### Past events")] if history.events else [_("No event has closed here yet.")]
    for event, winners in history.events:
        won = _("won by {tribes}", tribes=", ".join(map(text.escape, winners))) if winners else _("no tribe qualified")
        lines.append(f"{text.bold(event.name)} · {format_dt(event.closed_at, 'D') if event.closed_at else ''} · {won}")
    pieces = text.pack(lines, HISTORY_PAGE)
    page = paging.within(page, len(pieces))
    embed = Embed(title=_("Endurance history"), description=pieces[page], colour=wording.GOLD)
    embed.set_footer(text=_("See any event's table with /endurance leaderboard."))
    return Page(_("Past events and their winners"), embeds=[embed], rows=[paging.pager(page, len(pieces), HistoryPage)])


def export_note(export: Export) -> str:
    said = []
    if export.event_name:
        said.append(
            plural(
                "The export of {event} holds {count} run.",
                "The export of {event} holds {count} runs.",
                len(export.runs),
                event=text.bold(export.event_name),
            )
        )
    if export.season:
        said.append(_("`season.csv` is the ledger of {season}.", season=text.bold(export.season.name)))
    return " ".join(said)


def _state(event: Event) -> str:
    if event.closed_at:
        return _("Closed {date}", date=format_dt(event.closed_at, "D"))
    return _("Closes {time}", time=text.when(event.closes_at)) if event.closes_at else _("Open, with no deadline")


def _tribe(line: Standing, event: Event) -> str:
    name = f"{text.place_mark(line.place)} {wording.named(line.tribe, line.look)}"
    lacks = [] if line.qualified else [still_needed(line, closed=event.closed_at is not None)]
    if not line.runs:
        return f"{name}\n└ " + " ".join([_("No runs.") if event.closed_at else _("No runs yet."), *lacks])
    facts = [plural("{total} ÷ {count} run", "{total} ÷ {count} runs", line.runs, total=Number(line.total))]
    facts += [plural("{count} player", "{count} players", line.players)] if line.qualified else []
    facts += [plural("{count} post owed", "{count} posts owed", line.posts_owed)] if line.posts_owed else []
    return "\n└ ".join([f"{name} · **{_average(line)}**", " · ".join(facts), *lacks])


def _average(line: Standing) -> Number:
    return Number(float(line.rounded), 2)


def still_needed(line: Standing, *, closed: bool = False) -> str:
    """Say what a tribe that has not qualified still needs, or by how much it fell short if it is too late."""
    to_post = min(line.waiting, PLAYERS_TO_QUALIFY - line.players)
    to_finish = PLAYERS_TO_QUALIFY - line.players - to_post
    if not to_finish:
        return plural(
            "It needs {count} player to write their posts.", "It needs {count} players to write their posts.", to_post
        )
    if closed:
        return plural("It ended {count} player short.", "It ended {count} players short.", to_finish)
    if not line.runs:
        return plural("It needs {count} player to finish.", "It needs {count} players to finish.", to_finish)
    if not to_post:
        return plural("It needs {count} more player to finish.", "It needs {count} more players to finish.", to_finish)
    if to_post == 1:
        return plural(
            "It needs {count} more player to finish and 1 player to write their posts.",
            "It needs {count} more players to finish and 1 player to write their posts.",
            to_finish,
        )
    # Three players qualify a tribe, so if several have posts to write, just one has yet to finish.
    return _("It needs 1 more player to finish and {number} players to write their posts.", number=to_post)


def _runner(runner: RankedRun) -> str:
    who = f"{wording.named(runner.kin, runner.look)} ({text.excerpt(runner.tribe, 30)})"
    row = f"`{runner.place:>2}` {who} · **{runner.score}** · {wording.totals(runner)}"
    return f"{row}\n└ {', '.join(_marks(runner))}" if _marks(runner) else row


def _marks(runner: RankedRun) -> list[str]:
    # For translators: Marks a run that was rolled elsewhere, and that a steward entered.
    entered = [_("entered")] if runner.entered else []
    return [*entered, _("adjusted {points}", points=text.signed(runner.adjustment))] if runner.adjustment else entered


def _verdict(tribes: Sequence[Standing]) -> str:
    winners, challengers = [line for line in tribes if line.place == 1], standings.challengers(tribes)
    if not winners and not challengers:
        return _("No tribe has qualified, so none wins.")
    if not winners:
        return " ".join([_("No tribe has qualified yet."), _can_qualify(challengers), str(FOLLOWS)])
    first, average = _names(winners), _average(winners[0])
    if not challengers:
        return plural(
            "🏆 {tribes} wins, with an average of **{average}**.",
            "🏆 {tribes} share the win, with an average of **{average}**.",
            len(winners),
            tribes=first,
            average=average,
        )
    leads = plural(
        "{tribes} leads, with an average of **{average}**, but the result is **provisional**.",
        "{tribes} share the lead, with an average of **{average}**, but the result is **provisional**.",
        len(winners),
        tribes=first,
        average=average,
    )
    can_win = plural(
        "{tribes} can still qualify and take first place by writing the posts owed.",
        "{tribes} can still qualify and take first place by writing the posts owed.",
        len(challengers),
        tribes=_names(challengers),
    )
    return f"{leads} {can_win} {FOLLOWS}"


def _still_to_qualify(tribes: Sequence[Standing]) -> list[str]:
    challengers = standings.challengers(tribes)
    short = [line for line in tribes if line.lacks_only_posts and line not in challengers]
    return [" ".join([_can_qualify(short), _("`/endurance leaderboard` will follow.")])] if short else []


def _can_qualify(tribes: Sequence[Standing]) -> str:
    return plural(
        "{tribes} can still qualify by writing the posts owed.",
        "{tribes} can still qualify by writing the posts owed.",
        len(tribes),
        tribes=_names(tribes),
    )


def _names(tribes: Sequence[Standing]) -> Listed:
    return Listed(wording.named(line.tribe, line.look) for line in tribes)


def _honours(results: Results) -> Iterator[str]:
    if (best := results.best_score).holders:
        yield _("Best score: {runners} · {score}", runners=_holders(best), score=best.holders[0].score)
    if (farthest := results.farthest).holders:
        yield _(
            "Farthest: {runners} · distance {distance}",
            runners=_holders(farthest),
            distance=farthest.holders[0].distance,
        )
    if (longest := results.longest).holders:
        yield plural(
            "Stood longest: {runners} · {count} round",
            "Stood longest: {runners} · {count} rounds",
            longest.holders[0].rounds,
            runners=_holders(longest),
        )


def _holders(honour: Honour) -> str:
    names = ", ".join(
        f"{text.bold(runner.kin)} ({', '.join([text.escape(runner.tribe), *_marks(runner)])})"
        for runner in honour.holders
    )
    if not honour.others:
        return names
    return plural("{runners} and {count} other", "{runners} and {count} others", honour.others, runners=names)


def _chart_alt(tribes: Sequence[Standing]) -> str:
    bars = "; ".join(
        f"{line.tribe} {_average(line)}"
        if line.qualified
        else _("{tribe} {average} (not qualified)", tribe=line.tribe, average=_average(line))
        for line in tribes
    )
    return text.clip(_("Bar chart of the tribes' average scores: {averages}.", averages=bars), 1024)
