"""Deletes old data daily, and compares the stored servers with Discord's list whenever that list changes."""

import asyncio
from datetime import datetime, timedelta

from bot.app import retention
from bot.app.client import Bot
from bot.delivery import stranded

EVERY = timedelta(days=1)


class RetentionWorker:
    """Deletes old data. It does nothing until every shard has heard which servers have the bot."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._done_for: set[int] | None = None
        self._due: datetime | None = None
        self.left: set[int] = set()
        """The servers that have removed the bot while this process ran, and have not added it again."""

    async def tidy(self) -> datetime | None:
        """Do what is due, and return when to look again."""
        if not self._bot.is_ready():
            return None
        runtime, present = self._bot.runtime, {guild.id for guild in self._bot.guilds}
        if present & self.left or present != self._done_for or self._due is None or self._due <= runtime.clock():
            await self._resend_where_back(present)
            servers = retention.ServerList(present, self._bot.shard_count or 1, list(self._bot.shards))
            next_purge = await retention.purge_removed_servers(runtime, servers)
            await retention.expire_refused_notices(runtime)
            await asyncio.to_thread(retention.expire_upgrade_copies, runtime)
            self._done_for, self._due = present, min(filter(None, [next_purge, runtime.clock() + EVERY]))
        return self._due

    async def _resend_where_back(self, present: set[int]) -> None:
        """Send what was refused while the bot was out of a server. It may have been added again while it was down."""
        if back := present & (self.left | await stranded.removed_servers(self._bot.runtime)):
            await stranded.resend_to_servers(self._bot.runtime, back)
            self.left -= back
