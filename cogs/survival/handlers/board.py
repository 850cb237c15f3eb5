"""Posts a game's board."""

from dataclasses import replace

import discord

from bot.app.client import Bot, Interaction
from bot.delivery import boards
from bot.survival.views.public import BOARD, GameBoard
from cogs.framework import respond
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.survival.render import public


async def post_board(interaction: Interaction, view: GameBoard) -> None:
    """Reply with a game's board and keep that reply current or, if the game has such a board already, with a copy."""
    runtime, page = interaction.client.runtime, public.board(view)
    place = boards.PostedBoard(BOARD, view.game.game_id, view.guild_id, view.channel_id, message_id=0)
    live = await boards.older_message(runtime, place)
    if live is None or await _is_deleted(interaction.client, view.channel_id, live):
        await boards.keep_current(runtime, replace(place, message_id=await respond.public(interaction, page)))
    else:
        note = f"This copy will not change. The live board is at {place.link_to(live)}"
        await respond.public(interaction, replace(page, content=note))


async def _is_deleted(bot: Bot, channel_id: int, message_id: int) -> bool:
    try:
        await bot.get_partial_messageable(channel_id).fetch_message(message_id)
    except TRANSPORT_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return False
