"""What follows a restore: new keys, and new ids, so that buttons posted after the backup match nothing."""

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
    """Mark a database that another tool restored. Return the time that it went back to, and whether a bot runs on it.

    The keys are normally replaced at the next start. A running bot is rolling with them, so they are replaced now.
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
    """Give the open events and games new dice keys and tell their hosts, once per restore.

    This runs at start-up, since players carry on unaware until they hear of the restore.
    Nothing is rolled before this commits: a process that starts meanwhile waits here for the lock on the `Restore` row.
    """
    async with runtime.transaction() as tx:
        restore = await backups.take_restore_mark(tx)
        if restore is None:
            return
        await backups.skip_lost_ids(tx)
        events = await endurance.go_back(tx, restore.as_of, runtime.new_key)
        games = await survival.go_back(tx, restore.as_of, runtime.new_key, now_id=time_snowflake(tx.now, high=True))
    log.info("The database was restored. Hosts to tell: %d in Endurance, %d in Survival", events, games)
