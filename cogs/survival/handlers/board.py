"""Posts a game's board."""

import discord

from bot.app.client import Bot, Interaction
from bot.delivery import boards
from bot.survival.views.public import BOARD, GameBoard
from cogs.framework import respond
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.survival.render import public


async def post_board(interaction: Interaction, view: GameBoard) -> None:
    """Reply with a game's board, and keep that reply current unless the game has such a board already."""
    message_id = await respond.public(interaction, public.board(view))
    posted = boards.PostedBoard(BOARD, view.game.game_id, view.guild_id, view.channel_id, message_id)
    older = await boards.older_message(interaction.client.runtime, posted)
    if older is None or await _is_deleted(interaction.client, view.channel_id, older):
        await boards.keep_current(interaction.client.runtime, posted)


async def _is_deleted(bot: Bot, channel_id: int, message_id: int) -> bool:
    try:
        await bot.get_partial_messageable(channel_id).fetch_message(message_id)
    except TRANSPORT_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return False
