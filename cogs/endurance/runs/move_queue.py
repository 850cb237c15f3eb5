"""Buttons and commands both make their moves through the bot's one batcher."""

from discord.ext import commands

from bot.app.client import Bot, Interaction
from bot.endurance.rules.race import Move
from bot.endurance.usecases.batching import Batcher
from bot.endurance.usecases.moves import MoveRequest, MoveResult
from cogs.endurance import asking
from cogs.framework import permissions

ELSEWHERE = "Your run is kept. Carry on with /endurance card in a channel where you can."


class MoveQueue(commands.Cog):
    """Holds the batcher for as long as the bot lives."""

    def __init__(self, bot: Bot) -> None:
        self.batcher = Batcher(bot.runtime)


async def move(
    interaction: Interaction, run_id: int, move: Move, step: int | None = None, *, run_on: bool = False
) -> MoveResult:
    """Make the caller's move, and return once it is stored. Its posts are left to `cards.show_move`."""
    permissions.require_may_write(interaction, ELSEWHERE)
    request = MoveRequest(asking.caller(interaction), run_id, move, step, posts_in_answer=True, run_on=run_on)
    return await interaction.client.cog(MoveQueue).batcher.submit(request)
