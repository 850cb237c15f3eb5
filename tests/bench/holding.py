"""How long the work that grows with the whole bot keeps the writer from everyone else."""

import statistics
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from sqlalchemy import event, select, update

from bot.app import privacy
from bot.delivery import outbox
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.storage.tables import QueuedNotice
from bot.survival.storage.tables import Action, Character, Game, JournalRow
from bot.survival.usecases.hosting import games
from bot.survival.usecases.turns import drafts
from bot.survival.views.player import PlainLine, Result
from tests.bench import history
from tests.bench.arena import new_database
from tests.bench.waits import Wait
from tests.services.survival.forest import ANN, GUILD, Forest

PEOPLE, SERVERS, STEPS = 1000, 100, 30


async def erasure():
    """Someone is forgotten who played every game of a server, in which other players' results have bounced."""
    for count, players, turns, bounced in ((250, 8, 12, 0), (250, 8, 12, 200), (25, 8, 12, 200), (1, 25, 71, 200)):
        async with new_database() as url, _timed(url) as (runtime, held):
            await _finished_games(runtime, count, players, turns, bounced)
            held.clear()
            began = time.perf_counter()
            await privacy.forget(runtime, ANN)
            scene = f"Forgetting {count} games of {players} players and {turns} turns, {bounced} bounced DMs"
            yield Wait(f"{scene}: longest transaction", "s", max(held), 0.2)
            yield Wait("The time that takes", "s", time.perf_counter() - began, None)


async def outbox_step():
    """DMs wait for 1,000 people in 100 servers. Each step records ten as delivered, and leases ten more."""
    for waiting in (1000, 100_000):
        async with new_database() as url, _timed(url) as (runtime, held):
            async with runtime.transaction() as tx:
                for number in range(waiting):
                    tx.dm(PlainLine(text="Hello"), guild_id=1 + number % SERVERS, user_id=1 + number % PEOPLE)
            held.clear()
            leased, steps = [], []
            for _ in range(STEPS):
                for notice in leased:
                    notice.delivered = True
                began = time.perf_counter()
                leased = (await outbox.exchange(runtime, leased, {}, room=10)).notices
                steps.append(time.perf_counter() - began)
            yield Wait(f"A step with {waiting:,} DMs waiting: the writer", "ms", statistics.median(held) * 1000, None)
            yield Wait("The whole step", "ms", statistics.median(steps) * 1000, None)


@asynccontextmanager
async def _timed(url):
    """Give a runtime, and a list that grows with the seconds from each begin to its commit."""
    held, began = [], {}
    async with Database(url) as db:
        event.listen(db.writer.sync_engine, "begin", lambda link: began.update({link: time.perf_counter()}))
        event.listen(db.writer.sync_engine, "commit", lambda link: held.append(time.perf_counter() - began.pop(link)))
        yield Runtime(db, lambda: datetime.now(UTC)), held


async def _finished_games(runtime, count, players, turns, bounced):
    results = []

    async def play(runtime):
        game = await (await Forest.create(runtime)).start(*(f"Character {number}" for number in range(players)))
        for turn in range(turns):
            for player in game.players:
                await game.act(player, f"On turn {turn}, {player} looks around. " * 5)
                await game.rule(f"user{player}")
                await drafts.narrate(runtime, game.gm, f"user{player}", f"On turn {turn}, {player} sees trees. " * 15)
            await game.roll()
            await game.publish()
        await games.cancel(runtime, game.gm)
        async with runtime.reading() as tx:
            others = select(QueuedNotice.payload).where(QueuedNotice.kind == Result.kind, QueuedNotice.address != ANN)
            results.extend(map(Result.model_validate_json, await tx.scalars(others)))

    await history.fill(runtime.db.address, play, copies=count - 1)
    async with runtime.transaction() as tx:
        await tx.execute(update(Game).values(guild_id=GUILD, cancelled_in=None, undo_until=None))
        await tx.execute(update(Character).where(Character.player_id % history.STRIDE == ANN).values(player_id=ANN))
        for table in (Action, JournalRow):
            await tx.execute(update(table).where(table.person_id % history.STRIDE == ANN).values(person_id=ANN))
        for number in range(bounced):
            tx.dm(results[number % len(results)], guild_id=GUILD, user_id=ANN + 1)
