"""The first start after a restore: keeps what happened after the backup from being mistaken for the present."""

import logging

from discord.utils import time_snowflake

from bot.endurance.usecases import restoring as endurance
from bot.storage import restores
from bot.storage.runtime import Runtime
from bot.survival.usecases import restoring as survival

log = logging.getLogger(__name__)


async def resume(runtime: Runtime) -> None:
    """Do it once for each restore. It waits for the start because players go on writing until they are told."""
    async with runtime.transaction() as tx:
        restore = await restores.take(tx)
        if restore is None:
            return
        await restores.skip_lost_ids(tx)
        events = await endurance.go_back(tx, restore.as_of)
        games = await survival.go_back(tx, restore.as_of, now_id=time_snowflake(tx.now, high=True))
    log.info("The database was restored. Hosts to tell: %d in Endurance, %d in Survival", events, games)
