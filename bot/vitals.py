"""What a running bot checks about itself: the gateway, its workers and the database."""

import asyncio
import contextlib
import logging
from datetime import timedelta
from pathlib import Path

from bot import health, logs, schema
from bot.client import Bot
from bot.runtime import Chore

log = logging.getLogger(__name__)

EVERY_SECONDS = 5
STALLED = timedelta(minutes=1)
"""Workers take a step every few seconds, even with nothing to do."""


async def keep_reporting(bot: Bot, file: Path) -> None:
    """Keep the health file fresh until cancelled, then remove it."""
    complained = False
    try:
        while True:
            try:
                await asyncio.to_thread(health.write, file, await troubles(bot))
            except OSError as error:
                if not complained:
                    log.warning("HEALTH_FILE cannot be written: %s", logs.describe(error))
                complained = True
            await asyncio.sleep(EVERY_SECONDS)
    finally:
        with contextlib.suppress(OSError):
            file.unlink()  # noqa: ASYNC240  (a cancelled task cannot wait for a thread)


async def troubles(bot: Bot) -> list[str]:
    """List what keeps the bot from playing."""
    found = []
    if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
        found.append("the gateway is not connected")
    lately = bot.runtime.clock() - STALLED
    stalled = [chore for chore in Chore if bot.last_steps.get(chore, lately) <= lately]
    found += [f"the {chore.name.lower()} worker has stalled" for chore in stalled]
    try:
        async with bot.runtime.db.writer.begin() as connection:
            await connection.execute(schema.WRITE_PROBE)
    except Exception as error:  # whatever it is, it belongs in the report
        found.append(f"the database takes no changes ({logs.describe(getattr(error, 'orig', None) or error)})")
    return found
