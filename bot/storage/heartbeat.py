"""A small real write. It shows that the database takes changes, and dates any copy that is made of it."""

import shutil
from datetime import datetime

from sqlalchemy.dialects import postgresql, sqlite

from bot.storage.database import Database
from bot.storage.tables import Heartbeat

LEAST_ROOM = 16 << 20
"""On a full disk SQLite still takes a small write, in space that it has used before, while larger ones fail."""
BOT, DOCTOR = 1, 2
"""Ids of heartbeat rows. Only the bot's row dates a backup, since `doctor` may be run on the backup much later."""


async def beat(db: Database, now: datetime, by: int = BOT) -> None:
    """Write the time to a heartbeat row. Raise the database's error if that fails."""
    row = (sqlite.insert(Heartbeat) if db.is_sqlite else postgresql.insert(Heartbeat)).values(id=by, at=now)
    async with db.writer.begin() as connection:
        await connection.execute(row.on_conflict_do_update(index_elements=[Heartbeat.id], set_={"at": now}))


def lacks_room(db: Database) -> bool:
    """Tell whether SQLite's disk is full or nearly so. PostgreSQL's disk cannot be seen from here."""
    return db.is_sqlite and shutil.disk_usage(db.path).free < LEAST_ROOM
