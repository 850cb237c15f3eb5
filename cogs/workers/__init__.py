"""The background work: delivering the outbox, redrawing boards, firing deadlines and deleting old data."""

from collections.abc import Sequence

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
        self._retention = Worker(bot, Job.RETENTION, RetentionWorker(bot).tidy)
        self.workers = [
            self._retention,
            Worker(bot, Job.DEADLINES, DeadlineWorker(bot.runtime, deadlines).fire_due),
            Worker(bot, Job.BOARDS, BoardUpdater(bot, routes).redraw),
            Worker(bot, Job.DELIVERY, self._outbox.step),
        ]

    async def cog_load(self) -> None:
        """Start the workers. They need only HTTP, so they do not wait for the gateway."""
        for worker in self.workers:
            worker.start()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def servers_changed(self, *_: object) -> None:
        """Have the retention worker look at which servers have the bot."""
        self._retention.wake()

    async def cog_unload(self) -> None:
        """Stop the workers, and finish the notices that are on their way."""
        for worker in self.workers:
            await worker.stop()
        await self._outbox.finish()
