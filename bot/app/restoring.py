"""What follows a restore: new keys, and nothing from after the backup mistaken for the present."""

import logging
from datetime import datetime

from discord.utils import time_snowflake, utcnow

from bot.endurance.usecases import restoring as endurance
from bot.storage import backups, instance_lock, schema
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.storage.shards import Shards
from bot.survival.usecases import restoring as survival

log = logging.getLogger(__name__)


async def after_other_means(db: Database) -> tuple[datetime | None, bool]:
    """Mark a database that was restored without us. Return how far back it went, and whether a bot is running on it.

    A running bot has no start ahead of it, and is rolling with the old keys, so they are replaced at once.
    """
    await schema.migrate(db)
    with schema.explaining(db):
        as_of = await backups.mark_restored(db)
    try:
        async with instance_lock.held(db, Shards()):
            return as_of, False
    except instance_lock.AlreadyRunning:
        await resume(Runtime(db, utcnow))
        return as_of, True


async def resume(runtime: Runtime) -> None:
    """Do it once for each restore. It waits for the start because players go on writing until they are told.

    Nothing is rolled before this commits: a process that starts meanwhile waits here for the mark's row.
    """
    async with runtime.transaction() as tx:
        restore = await backups.take_restore_mark(tx)
        if restore is None:
            return
        await backups.skip_lost_ids(tx)
        events = await endurance.go_back(tx, restore.as_of, runtime.new_key)
        games = await survival.go_back(tx, restore.as_of, runtime.new_key, now_id=time_snowflake(tx.now, high=True))
    log.info("The database was restored. Hosts to tell: %d in Endurance, %d in Survival", events, games)
