"""The health check that a running bot makes of itself: the gateway, its workers and the database."""

import asyncio
import contextlib
import logging
from datetime import timedelta
from pathlib import Path

from bot.app import health_file
from bot.app.client import Bot
from bot.errors import describe_error
from bot.storage import heartbeat
from bot.storage.runtime import Job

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
                await asyncio.to_thread(health_file.write, file, await problems(bot))
            except OSError as error:
                if not complained:
                    log.warning("HEALTH_FILE cannot be written: %s", describe_error(error))
                complained = True
            await asyncio.sleep(EVERY_SECONDS)
    finally:
        with contextlib.suppress(OSError):
            file.unlink()  # noqa: ASYNC240  (a cancelled task cannot wait for a thread)


async def problems(bot: Bot) -> list[str]:
    found = []
    if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
        found.append("the gateway is not connected")
    if bot.dms_are_stopped:
        found.append("Discord has stopped it from sending DMs (error 20026)")
    lately = bot.runtime.clock() - STALLED
    stalled = [job for job in Job if bot.last_steps.get(job, lately) <= lately]
    found += [f"the {job.name.lower()} worker has stalled" for job in stalled]
    try:
        if heartbeat.lacks_room(bot.runtime.db):
            found.append("the database's disk is full")
        await heartbeat.beat(bot.runtime.db, bot.runtime.clock())
    except Exception as error:  # whatever it is, it belongs in the report
        found.append(f"the database takes no changes ({describe_error(getattr(error, 'orig', None) or error)})")
    return found
