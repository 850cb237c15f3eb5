"""What a start costs when the bot has to look through 10,000 players' DMs."""

import asyncio
import time
from collections import Counter
from functools import partial

from tests.bench import history
from tests.bench.arena import arena, new_database
from tests.bench.waits import Wait
from tests.wire.standin import Person

GAMES, PLAYERS = 400, 25
RESULTS_SINCE = 10
"""How many of the bot's own DMs lie after a player's last one."""
WRITES_EVERY = 100
RESULT = {"content": "Your result", "embeds": [{"description": "The forest is quiet. " * 20}]}


async def catch_up():
    """One player in a hundred has sent an action while the bot was down. It takes four minutes, at the bot's pace."""
    async with new_database() as url:
        await history.fill(url, partial(history.play_survival, players=PLAYERS, turns=0), copies=GAMES - 1)
        async with arena(database_url=url) as side:
            await side.bot.kill()
            world = side.wire.world
            for copy in range(GAMES):
                history.visit(side, copy, players=PLAYERS)
            players = [user for user in world.users.values() if isinstance(user, Person) and user.name == "player"]
            for player in players:
                for _ in range(RESULTS_SINCE):
                    world.post(world.dm_channel(player), world.bot, RESULT)
            writers = [world.dm_channel(player) for player in players[::WRITES_EVERY]]
            for channel in writers:
                world.post(channel, channel.recipient, {"content": "Action: I hide"})

            earlier = len(side.wire.api.requests)
            await side.bot.start()
            began, cpu, asked = time.monotonic(), side.cpu_seconds, len(side.wire.api.requests)
            while asked != len(side.wire.api.requests) or time.monotonic() - began < 10:
                asked = len(side.wire.api.requests)
                await asyncio.sleep(3)
            if unanswered := sum(channel.messages[-1].author is not world.bot for channel in writers):
                raise RuntimeError(f"{unanswered} actions were not answered")
            yield Wait(f"Catching up on {len(players):,} players' DMs: CPU", "s", side.cpu_seconds - cpu, None)
            requests = Counter(side.wire.api.requests[earlier:])
            most = max(requests[f"GET /channels/{world.dm_channel(player).id}/messages"] for player in players)
            yield Wait("The most that one player costs", "request", most, 1)
            yield Wait("The time that takes", "s", time.monotonic() - began, None)
