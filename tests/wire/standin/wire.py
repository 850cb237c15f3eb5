"""Puts the stand-in together on a free loopback port."""

import os

from aiohttp import web

from tests.wire.standin.api import PREFIX, Api
from tests.wire.standin.entities import ALL_PERMISSIONS, EVERYDAY, TOKEN
from tests.wire.standin.people import Person
from tests.wire.standin.process import BotProcess
from tests.wire.standin.world import World

# A real bot's settings, and one that would have every restart compile the libraries afresh.
NOT_INHERITED = ("DISCORD_", "DATABASE_URL", "SHARD_", "LOG_LEVEL", "HEALTH_FILE", "PYTHONDONTWRITEBYTECODE")


class Wire:
    """`message_content` grants that intent. A first response later than `ack_deadline` seconds is turned away."""

    def __init__(self, *, shards=1, message_content=False, ack_deadline=3.0):
        self.world = World(shards=shards, message_content=message_content, ack_deadline=ack_deadline)
        self.gateway = self.world.gateway
        self.api = Api(self.world)
        self.faults = self.api.faults
        self.bots = []

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        self.api.mount(app.router)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.world.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        for bot in self.bots:
            await bot.close()
        await self._runner.cleanup()

    def impose_limits(self):
        """From now on, enforce Discord's rate limits and add 100 ms to every request."""
        self.api.rate_limits.enforced = True
        self.api.round_trip = 0.1

    def member(self, guild, who, *, admin=False):
        """Add a new person by name, or someone from another server."""
        person = Person(who, world=self.world) if isinstance(who, str) else who
        self.world.add_user(person)
        guild.members[person] = ALL_PERMISSIONS if admin else EVERYDAY
        return person

    def environment(self, **settings):
        """Return a bot's environment with these settings. It always points at the stand-in."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
        addresses = {"DISCORD_API_URL": self.world.url + PREFIX, "DISCORD_GATEWAY_URL": self.world.gateway_url}
        return inherited | {"DISCORD_TOKEN": TOKEN} | settings | addresses

    def bot(self, argv, *, cwd=None, shard=None, **settings):
        """Prepare a process that holds one shard, or all of them. `settings` are environment variables."""
        if shard is not None:
            settings |= {"SHARD_COUNT": str(self.world.shards), "SHARD_IDS": str(shard)}
        shard_ids = range(self.world.shards) if shard is None else [shard]
        bot = BotProcess(argv, env=self.environment(**settings), cwd=cwd, gateway=self.gateway, shard_ids=shard_ids)
        self.bots.append(bot)
        return bot
