"""Questions about whole events. Tables are worked out afresh from the runs, so they follow late posts and stewards."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from sqlalchemy import func, select

from bot.endurance.rules import standings
from bot.endurance.rules.standings import CountedRun, Standing
from bot.endurance.storage import lookup, store, tally
from bot.endurance.storage.tables import EventRow, RunRow, TribeRow
from bot.endurance.views.event import History, Honour, Leaderboard, RankedRun, Results
from bot.storage.runtime import Runtime, Transaction

PAGE_LENGTH = 10
NAMED_PER_HONOUR = 3


async def leaderboard(runtime: Runtime, guild_id: int, which: int | str | None = None, page: int = 0) -> Leaderboard:
    """Show one page of an event's tribes and runners, or the nearest page that there is."""
    async with runtime.reading() as tx:
        event = await lookup.event(tx, guild_id, which)
        table = await _table(tx, event)
        running = await tx.scalar(select(func.count()).where(RunRow.event_id == event.id, RunRow.ended.is_(None)))
    pages = ceil(max(len(table.tribes), len(table.counted_runs), 1) / PAGE_LENGTH)
    page = max(0, min(page, pages - 1))
    shown = slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH)
    runners = tuple(table.runner(*placed) for placed in standings.rank_runners(table.counted_runs)[shown])
    view = store.event_view(event)
    return Leaderboard(view, table.tribes[shown], runners, len(table.counted_runs), running or 0, page, pages)


async def final(runtime: Runtime, guild_id: int, event_id: int) -> Results:
    async with runtime.reading() as tx:
        event = await lookup.event(tx, guild_id, event_id)
        table = await _table(tx, event)
    rolled_here = _Tally(table.tribes, [each for each in table.counted_runs if not each.entered])
    return Results(
        store.event_view(event),
        table.tribes,
        best_score=table.honour(lambda counted_run: counted_run.score),
        farthest=table.honour(lambda counted_run: counted_run.distance),
        longest=rolled_here.honour(lambda counted_run: counted_run.rounds),
    )


async def history(runtime: Runtime, guild_id: int) -> History:
    """Show who won each closed event, and how many each tribe has won."""
    async with runtime.reading() as tx:
        named = {row.id: row.name for row in await tx.scalars(select(TribeRow).where(TribeRow.guild_id == guild_id))}
        events = [
            (store.event_view(event), tuple(sorted((named[each] for each in event.winners or ()), key=str.casefold)))
            for event in await lookup.events(tx, guild_id)
            if event.closed_at
        ]
    wins = Counter(tribe for _, winners in events for tribe in winners)
    return History(tuple(events), tuple(wins.most_common()))


@dataclass(frozen=True)
class _Tally:
    tribes: tuple[Standing, ...]
    counted_runs: Sequence[CountedRun]

    def runner(self, place: int, counted_run: CountedRun) -> RankedRun:
        tribe = next(line for line in self.tribes if line.tribe_id == counted_run.tribe_id)
        return RankedRun(
            place,
            counted_run.kin,
            tribe.tribe,
            counted_run.distance,
            counted_run.exhaustion,
            counted_run.score,
            counted_run.rounds,
            tribe.look,
            counted_run.adjustment,
            counted_run.entered,
        )

    def honour(self, measure: Callable[[CountedRun], int]) -> Honour:
        holders = standings.leaders(self.counted_runs, measure)
        named = tuple(self.runner(1, holder) for holder in holders[:NAMED_PER_HONOUR])
        return Honour(named, len(holders) - len(named))


async def _table(tx: Transaction, event: EventRow) -> _Tally:
    tribes, counted_runs = await tally.rank(tx, event)
    return _Tally(tuple(tribes), counted_runs)
