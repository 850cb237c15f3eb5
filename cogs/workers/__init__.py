"""The background work: delivering the outbox, redrawing boards, firing deadlines and deleting old data."""

from collections.abc import Sequence

import discord
from discord.ext import commands

from bot.app.client import Bot
from bot.delivery.deadlines import Deadline, DeadlineWorker
from bot.storage.runtime import Job
from cogs.framework.feature import Routes
from cogs.workers.board_updater import BoardUpdater
from cogs.workers.outbox_worker import OutboxWorker
from cogs.workers.retention_worker import RetentionWorker
from cogs.workers.worker import Worker


class Workers(commands.Cog):
    """Starts the workers with the bot, and stops them before it disconnects."""

    def __init__(self, bot: Bot, routes: Routes, deadlines: Sequence[Deadline]) -> None:
        self._outbox = OutboxWorker(bot, routes)
        self.answer_posts = self._outbox.answer_posts
        self.boards = BoardUpdater(bot, routes)
        self._retention_worker = RetentionWorker(bot)
        self._retention = Worker(bot, Job.RETENTION, self._retention_worker.tidy)
        self.workers = [
            self._retention,
            Worker(bot, Job.DEADLINES, DeadlineWorker(bot.runtime, deadlines).fire_due),
            Worker(bot, Job.BOARDS, self.boards.redraw, self.boards.in_flight),
            Worker(bot, Job.DELIVERY, self._outbox.step, self._outbox.in_flight),
        ]

    async def cog_load(self) -> None:
        """Start the workers. They need only HTTP, so they do not wait for the gateway."""
        for worker in self.workers:
            worker.start()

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


def workers_of(bot: Bot) -> Workers:
    """Return the bot's workers, for a handler that posts notices as its answer or changes a board."""
    return bot.cog(Workers)
