"""The background work: delivering the outbox, redrawing boards, firing deadlines and deleting old data."""

from collections.abc import Sequence

from discord.ext import commands

from bot.client import Bot
from bot.deadlines import Deadline, Timekeeper
from bot.runtime import Chore
from cogs.chores.courier import Courier
from cogs.chores.housekeeper import Housekeeper
from cogs.chores.painter import Painter
from cogs.chores.worker import Worker
from cogs.feature import Routes


class Chores(commands.Cog):
    """Starts the workers with the bot, and stops them before it disconnects."""

    def __init__(self, bot: Bot, routes: Routes, deadlines: Sequence[Deadline]) -> None:
        self._courier = Courier(bot, routes)
        self._housekeeping = Worker(bot, Chore.HOUSEKEEPING, Housekeeper(bot).tidy)
        self.workers = [
            self._housekeeping,
            Worker(bot, Chore.DEADLINES, Timekeeper(bot.runtime, deadlines).fire_due),
            Worker(bot, Chore.BOARDS, Painter(bot, routes).redraw),
            Worker(bot, Chore.DELIVERY, self._courier.make_round),
        ]

    async def cog_load(self) -> None:
        """Start the workers. They need only HTTP, so they do not wait for the gateway."""
        for worker in self.workers:
            worker.start()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def servers_changed(self, *_: object) -> None:
        """Have the housekeeper look at which servers have the bot."""
        self._housekeeping.wake()

    async def cog_unload(self) -> None:
        """Stop the workers, and finish the letters that are on their way."""
        for worker in self.workers:
            await worker.stop()
        await self._courier.finish()
