"""Databases with a past: one server is played through the use cases, and then copied."""

from datetime import UTC, datetime

from sqlalchemy import delete, insert, select, text, update

from bot.endurance.rules.race import Move
from bot.endurance.usecases import hosting, moves, runs
from bot.endurance.views.caller import Caller
from bot.endurance.views.event import Options
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.storage.tables import DmChannel, QueuedNotice
from tests.bench.arena import TRIBE
from tests.services.survival.forest import CHANNEL, GM, GUILD, Forest
from tests.wire.standin import Person
from tests.wire.standin.world import DM_OFFSET

STRIDE = 10_000
"""Copy number n has every id of the original, plus n strides."""


async def play_survival(runtime, *, players, turns):
    """Play a game up to the roll of this turn, with everyone rolling every turn."""
    game = await (await Forest.create(runtime)).start(*(f"Character {number}" for number in range(players)))
    for turn in range(1, turns + 1):
        await game.roll(*game.players)
        if turn < turns:
            await game.publish()


async def play_endurance(runtime, *, rolls):
    """Open an event and make exactly this many rolls in it."""
    options = Options(full_legs=False, rp_required=False, kin_per_player=25, hints=True)
    await hosting.open_event(runtime, Caller(GUILD, CHANNEL, GM, 0), "Race", options, new_tribes=TRIBE)
    card = None
    for nonce in range(1, rolls + 1):
        if card is None or card.run.ended:
            runner = 200 + nonce
            card = await runs.start(runtime, Caller(GUILD, CHANNEL, runner, 0), "Kin", TRIBE, player="A", roles=[])
        (outcome,) = await moves.play(
            runtime, [moves.MoveRequest(Caller(GUILD, CHANNEL, runner, nonce), card.id, Move.ROLL)]
        )
        card = outcome.card


async def leave_running(runtime, *, runs_by_channel):
    """Open an event, and start so many runs in its channel and in those with the next ids. Each rolls once."""
    await hosting.open_event(runtime, Caller(GUILD, CHANNEL, GM, 0), "Race", Options(), new_tribes=TRIBE)
    channels = [CHANNEL + number for number, count in enumerate(runs_by_channel) for _ in range(count)]
    requests = []
    for number, channel in enumerate(channels):
        runner = Caller(GUILD, channel, STRIDE + number, nonce=1)
        card = await runs.start(runtime, runner._replace(nonce=0), f"Kin {number}", TRIBE, player="A", roles=[])
        requests.append(moves.MoveRequest(runner, card.id, Move.ROLL))
    await moves.play(runtime, requests)


async def fill(url, play, *, copies):
    """Have `play` fill one server, and add this many copies of it."""
    async with Database(url) as db:
        await play(Runtime(db, lambda: datetime.now(UTC)))
        async with db.writer.begin() as connection:
            await connection.execute(delete(QueuedNotice))
            await connection.execute(update(DmChannel).values(channel_id=DmChannel.user_id + DM_OFFSET))
            for table in schema.all_tables():
                rows = (await connection.execute(select(table))).mappings().all()
                for first in range(1, copies + 1, 100) if rows else ():
                    numbers = range(first, min(first + 100, copies + 1))
                    await connection.execute(insert(table), [_copy(row, n) for n in numbers for row in rows])
                if not db.is_sqlite:  # as autovacuum would have, or foreign keys are checked as if the table were tiny
                    await connection.execute(text(f"ANALYZE {table.name}"))


def visit(arena, copy, *, players):
    """Put a copied server on Discord, and return its channel and its GM."""
    world, shift = arena.wire.world, copy * STRIDE
    guild = world.add_guild("Camp", known_id=GUILD + shift)
    for user_id in range(101, 101 + players):
        arena.wire.member(guild, Person("player", id=user_id + shift, world=world))
    gm = arena.wire.member(guild, Person("gm", id=GM + shift, world=world), admin=True)
    return world.add_channel(guild, "games", known_id=CHANNEL + shift), gm


def _copy(row, number):
    def is_id(column):
        return (column == "id" or column.endswith("_id")) and row[column]

    return {column: value + number * STRIDE if is_id(column) else value for column, value in row.items()}
