"""Conditions as release 1.1 left them."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from bot.storage import schema
from bot.storage.database import Database, sqlite_url
from bot.storage.runtime import Runtime
from bot.survival.rules.conditions import Condition
from bot.survival.usecases import desk
from bot.survival.views.caller import Caller
from tests import releases


async def test_text_that_was_holding_up_a_roll_is_kept_hidden_beside_the_conditions_that_were_read(tmp_path):
    file = releases.unpack(tmp_path, "1.1.0")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE survival_characters SET unread_conditions = 'HP: 5/10;  Dazed [2]' WHERE id = 1")
    async with Database(sqlite_url(file)) as db:
        await schema.migrate(db)
        view = await desk.look(Runtime(db, lambda: datetime.now(UTC)), Caller(releases.HOST, game_id=1))
    limp, *kept = view.character(1).state.conditions
    assert (limp.name, limp.secret, limp.understood) == ("limp", False, True)
    assert kept == [Condition(line, secret=True, understood=False) for line in ("HP: 5/10", "Dazed [2]")]
