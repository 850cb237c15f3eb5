"""Clocks as release 1.2 left them."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from sqlalchemy import select

from bot.storage import schema
from bot.storage.database import Database, sqlite_url
from bot.storage.tables import ShardRow
from bot.survival.storage.tables import Character, Game
from tests import releases


async def test_a_transfer_keeps_its_hours_a_lobby_its_idle_days_and_the_upgrade_is_an_outage(tmp_path):
    file = releases.unpack(tmp_path, "1.2.0")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE survival_games SET heir_at = '2025-01-01 01:00:00', handover_hours = 5 WHERE id = 1")
        connection.execute("UPDATE survival_games SET phase = 'lobby' WHERE id = 2")
    async with Database(sqlite_url(file)) as db:
        await schema.migrate(db)
        async with db.reader.connect() as connection:
            running, lobby = await connection.execute(select(Game.handover_at, Game.idle_at).order_by(Game.id))
            seen_at = await connection.scalar(select(ShardRow.seen_at))
    assert running == (datetime(2025, 1, 1, 5, tzinfo=UTC), None)
    assert (lobby.idle_at - seen_at).days == 53


async def test_nobody_is_away_before_they_have_been_told_and_a_gms_count_of_missed_turns_stays(tmp_path):
    file = releases.unpack(tmp_path, "1.2.0")
    with closing(sqlite3.connect(file)) as connection, connection:  # three characters with a GM, and three without
        connection.executemany("UPDATE survival_characters SET missed = ? WHERE id % 3 = ?", [(0, 1), (2, 2), (7, 0)])
    async with Database(sqlite_url(file)) as db:
        await schema.migrate(db)
        async with db.reader.connect() as connection:
            missed = (await connection.scalars(select(Character.missed).order_by(Character.id))).all()
            waits = (await connection.execute(select(Game.waits_for_a_move, Game.has_waited))).all()
    assert missed == [0, 2, 7, 0, 1, 1]
    assert waits == [(False, False)] * 2
