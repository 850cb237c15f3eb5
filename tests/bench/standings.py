"""The standings and the end of a game, in a server that has had many games."""

import asyncio
import contextlib
import statistics
import time
from datetime import UTC, datetime, timedelta
from random import Random

from discord.utils import snowflake_time
from sqlalchemy import delete, func, insert, select, text

from bot.delivery.deadlines import DeadlineWorker
from bot.storage import copying, schema
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.storage.tables import QueuedNotice
from bot.survival.storage.tables import Game, Standing
from bot.survival.usecases.standings import counting
from tests.bench.arena import SETTLE_SECONDS, arena, new_database
from tests.bench.history import STRIDE
from tests.bench.measures import Limit, Sample
from tests.services.survival.forest import CHANNEL, GUILD
from tests.services.survival.scripted import Scripted
from tests.wire.party import Party

SEATS, VISITS = 8, 5
REGULARS = range(CHANNEL + 1, CHANNEL + 1 + SEATS)
"""The ids that a `Party` in that channel has. They were there from the first game, and so have played the most."""
NEWCOMERS = 1 / 8
ROW_IDS = ("id", "game_id", "character_id", "killer_id")
TIMED = ("/survival stats", "/survival leaderboard", "The answer to a game's last move", "The end of a game")


async def standings(repeats):
    """Eight regulars play a game to its end, and then each of them asks for their stats and the leaderboard."""
    async with contextlib.AsyncExitStack() as stack:
        sides, people = [], []
        for games in (1000, 100):
            url = await stack.enter_async_context(new_database())
            people.append(await _fill(url, games))
            side = await stack.enter_async_context(arena(database_url=url))
            guild = side.wire.world.add_guild("Camp", known_id=GUILD)
            sides.append((side, Party(side.wire, guild, SEATS, Random(1), known_id=CHANNEL)))
        await asyncio.sleep(SETTLE_SECONDS)
        yield Sample("People with a rating after 1,000 games, against 100", "people", *people)
        for side in sides:  # the first chart starts a worker process
            await _visit(*side)
        for _ in range(repeats):
            times = [[], []]
            for number in range(VISITS):
                for which in (0, 1) if number % 2 else (1, 0):
                    times[which].append(await _visit(*sides[which]))
            medians = ([1000 * statistics.median(column) for column in zip(*taken, strict=True)] for taken in times)
            for name, *pair in zip(TIMED, *medians, strict=True):
                yield Sample(f"{name} after 1,000 games, against 100", "ms", *pair, Limit(1.5))


async def _visit(side, party):
    end = await _play(side, party)
    asked = []
    for command, expected in (("survival stats", "Rating: **"), ("survival leaderboard", "👉")):
        answers = [await player.slash(party.channel, command) for player in party.players]
        if missing := [each.message.text for each in answers if expected not in each.message.text]:
            raise RuntimeError(missing[0])
        asked.append(statistics.median(each.answer_seconds for each in answers))
    return [*asked, *end]


async def _play(side, party):
    """Play six turns of searching. Return the seconds from the last move, typed, to its answer and the last rating."""
    for player in party.players:
        player.dms.messages.clear()
    party.living, party.turn = list(party.players), 1
    await party.start(turns=6)
    while party.living:
        for player in party.living:
            await party.moves(player)
            if player is party.living[-1]:
                await side.quiet()
            began = time.time()
            move = await player.slash(party.channel, "survival choose", move="search")
        await party.results()
    told = [await player.receives("Your rating") for player in party.players]
    await side.quiet()
    return move.answer_seconds, max(snowflake_time(message.id).timestamp() for message in told) - began


async def _fill(url, games):
    """Play one game, copy it with other people in its seats, and count the copies. Return how many have a rating."""
    async with Database(url) as db:
        runtime = Runtime(db, lambda: datetime.now(UTC))
        game = await Scripted.begin(runtime, *REGULARS)
        first, second, *others = REGULARS
        await game.turn({first: others.pop(), second: others.pop()})
        for victim in [*others, second]:
            await game.turn({first: victim})
        async with db.writer.begin() as connection:
            await connection.execute(delete(QueuedNotice))
            await _copy_game(connection, _tables_of_people(games - 1))
        worker = DeadlineWorker(runtime, [counting.CATCH_UP])
        while await worker.fire_due():
            pass
        async with db.writer.begin() as connection:
            if not db.is_sqlite:
                await connection.execute(text("ANALYZE"))
            return await connection.scalar(select(func.count(Standing.rating)))


def _tables_of_people(games):
    """Seat eight for each game. One in eight is new, and the more someone has played, the more they play."""
    luck, seats, tables = Random(1), list(REGULARS), []
    for _ in range(games):
        table = []
        while len(table) < SEATS:
            person = STRIDE + len(seats) + len(table) if luck.random() < NEWCOMERS else luck.choice(seats)
            table += [person] if person not in table else []
        seats += table
        tables.append(dict(zip(REGULARS, table, strict=True)))
    return tables


async def _copy_game(connection, tables_of_people):
    def copied(row, number, people):
        new = {name: row[name] + number * STRIDE for name in ROW_IDS if row.get(name)}
        new |= {name: people[row[name]] for name in ("player_id", "person_id") if row.get(name)}
        if "count_at" in row:
            new["count_at"] = datetime(2000, 1, 1, tzinfo=UTC) + timedelta(seconds=number)
        return {**row, **new}

    for table in schema.all_tables():
        is_of_a_game = table.name == Game.__tablename__ or (table.name.startswith("survival_") and table.foreign_keys)
        if is_of_a_game and (rows := (await connection.execute(select(table))).mappings().all()):
            copies = [copied(row, *each) for each in enumerate(tables_of_people, 1) for row in rows]
            await connection.execute(insert(table), copies)
            await copying.continue_ids(table, connection, await copying.last_id(table, connection))
