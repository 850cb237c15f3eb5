"""Redraws the boards whose subjects have changed."""

import asyncio
import logging
from datetime import datetime
from itertools import compress

import discord

from bot.app.client import Bot
from bot.delivery import boards
from bot.errors import NotSaved, Refusal, describe_error
from cogs.framework.command_links import link_commands
from cogs.framework.discord_errors import TRANSPORT_ERRORS, is_temporary
from cogs.framework.feature import Routes

log = logging.getLogger(__name__)

EDIT_SECONDS = 10


class BoardUpdater:
    """A board that meets a temporary error is tried again when its lease ends; any other failure waits for a change."""

    def __init__(self, bot: Bot, routes: Routes) -> None:
        self._bot = bot
        self._routes = routes

    async def redraw(self) -> datetime | None:
        """Redraw the boards that are outdated and rested, and return when to look again."""
        outdated, next_due = await boards.lease(self._bot.runtime)
        settled = await asyncio.gather(*map(self._redraw, outdated))
        if done := list(compress(outdated, settled)):
            await boards.redrawn(self._bot.runtime, done)
        return self._bot.runtime.clock() if outdated else next_due

    async def _redraw(self, board: boards.LeasedBoard) -> bool:
        """Return whether the board needs nothing more until it next changes."""
        try:
            await self._edit(board.posted)
        except NotSaved:
            return False
        except (Refusal, discord.NotFound):
            log.info("Board %d is gone, and will not be drawn again", board.id)
            await boards.abandon(self._bot.runtime, board)
        except TRANSPORT_ERRORS as error:
            log.info("Board %d was not redrawn: %s", board.id, describe_error(error))
            return not is_temporary(error)
        except Exception:
            log.exception("Board %d cannot be drawn", board.id)
        return True

    async def _edit(self, posted: boards.PostedBoard) -> None:
        page = await self._routes.boards[posted.kind](self._bot.runtime, posted)
        message = self._bot.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)
        async with asyncio.timeout(EDIT_SECONDS):
            await message.edit(**link_commands(page, self._bot.command_ids).to_edit())
