"""The background work: delivering the outbox, redrawing boards, firing deadlines and deleting old data."""

from collections.abc import Sequence
from datetime import datetime

import discord
from discord.ext import commands

from bot.app.client import Bot
from bot.delivery.deadlines import DeadlineWorker
from bot.delivery.outages import OutageWatch
from bot.storage.runtime import Job
from cogs.framework.feature import Feature, Routes
from cogs.workers.board_updater import BoardUpdater
from cogs.workers.outbox_worker import OutboxWorker
from cogs.workers.retention_worker import RetentionWorker
from cogs.workers.worker import Worker


class Workers(commands.Cog):
    """Starts the workers with the bot, and stops them before it disconnects."""

    def __init__(self, bot: Bot, routes: Routes, features: Sequence[Feature]) -> None:
        self._bot = bot
        self._outbox = OutboxWorker(bot, routes)
        self.answer_posts = self._outbox.answer_posts
        self.boards = BoardUpdater(bot, routes)
        self._retention_worker = RetentionWorker(bot)
        self._retention = Worker(bot, Job.RETENTION, self._retention_worker.tidy)
        clocks = [clock for feature in features for clock in feature.clocks]
        self._outages = OutageWatch(bot.runtime, clocks, polled=bot.poll is not None)
        deadlines = [deadline for feature in features for deadline in feature.deadlines]
        self._deadline_worker = DeadlineWorker(bot.runtime, deadlines)
        self._deadlines = Worker(bot, Job.DEADLINES, self._fire_deadlines)
        self.workers = [
            self._retention,
            self._deadlines,
            Worker(bot, Job.BOARDS, self.boards.redraw, self.boards.in_flight),
            Worker(bot, Job.DELIVERY, self._outbox.step, self._outbox.in_flight),
        ]

    async def cog_load(self) -> None:
        """Start the workers. They need only HTTP, so they do not wait for the gateway."""
        for worker in self.workers:
            worker.start()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_is_back(self, shard_id: int) -> None:
        self._outages.connected(shard_id)
        self._deadlines.wake()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._outages.disconnected(shard_id)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    async def servers_changed(self, *_: object) -> None:
        """Have the retention worker look at which servers have the bot."""
        self._retention.wake()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Have the retention worker note a server that has removed the bot, however soon it adds the bot again."""
        self._retention_worker.left.add(guild.id)
        self._retention.wake()

    async def cog_unload(self) -> None:
        """Stop the workers, and finish the notices that are on their way."""
        for worker in self.workers:
            await worker.stop()
        await self._outbox.finish()
        await self.boards.in_flight.cancel()

    async def _fire_deadlines(self) -> datetime | None:
        return await self._deadline_worker.fire_due(await self._outages.playable(self._bot.shard_count or 1))


def workers_of(bot: Bot) -> Workers:
    """Return the bot's workers, for a handler that posts notices as its answer or changes a board."""
    return bot.cog(Workers)
