"""A stand-in for Discord on 127.0.0.1: real HTTP, a real gateway websocket, and the bot in its own process.

    async with Wire() as wire:
        guild = wire.world.add_guild("Camp")
        ash = wire.member(guild, "ash")
        await wire.bot([sys.executable, "-m", "tests.wire.floor_bot"]).start()
        started = await ash.slash(guild.general, "endurance start", kin="Ash")
        rolled = await ash.click(started.message, "Roll")
        print(rolled.answer_seconds, rolled.message.text)

Start only bots that honour DISCORD_API_URL and DISCORD_GATEWAY_URL: any other would dial the real Discord.

Rate limits and network delay are off, so that tests are quick, until `wire.impose_limits()`.

Not modelled: TLS, gateway compression and delay, permissions in channels, threads, autocomplete, token expiry, and
most checks on payloads (see `limits.py`).
"""

from tests.wire.standin.entities import TOKEN, Channel, Guild, Interaction, Message, User
from tests.wire.standin.faults import Fault
from tests.wire.standin.people import NotOffered, Person
from tests.wire.standin.process import BotProcess
from tests.wire.standin.waiting import until
from tests.wire.standin.wire import Wire

__all__ = [
    "TOKEN",
    "BotProcess",
    "Channel",
    "Fault",
    "Guild",
    "Interaction",
    "Message",
    "NotOffered",
    "Person",
    "User",
    "Wire",
    "until",
]
