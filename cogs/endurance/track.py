"""The one way onto the track: buttons and commands alike make their moves through the bot's batcher."""

from discord.ext import commands

from bot.client import Bot, Interaction
from bot.endurance.batching import Batcher
from bot.endurance.moves import Outcome, Request
from bot.endurance.rules import Move
from cogs.endurance import asking


class Track(commands.Cog):
    """Holds the batcher for as long as the bot lives."""

    def __init__(self, bot: Bot) -> None:
        self.batcher = Batcher(bot.runtime)


async def move(interaction: Interaction, run_id: int, move: Move, step: int | None = None) -> Outcome:
    """Make the caller's move, and return once it is stored."""
    track = interaction.client.get_cog(Track.__cog_name__)
    assert isinstance(track, Track)
    return await track.batcher.submit(Request(asking.caller(interaction), run_id, move, step))
