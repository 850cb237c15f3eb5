"""Redraws the boards whose subjects have changed."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord

from bot.app.client import Bot
from bot.delivery import boards, pauses
from bot.errors import NotSaved, Refusal, describe_error
from bot.storage.runtime import Job
from cogs.framework.command_links import link_commands
from cogs.framework.discord_errors import TRANSPORT_ERRORS, is_temporary
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.workers.in_flight import InFlight

log = logging.getLogger(__name__)

GATHER_SECONDS = 1
"""Boards that are drawn within this time of each other share a commit."""
AFTER_REFUSAL = timedelta(minutes=10)
THREAD_ARCHIVED = 50083


class BoardUpdater:
    """A board stays outdated until Discord has taken its edit. Only one that cannot be drawn waits for a change."""

    def __init__(self, bot: Bot, routes: Routes) -> None:
        self._bot = bot
        self._routes = routes
        self.in_flight = InFlight(bot.runtime.clock)
        self._drawing: set[int] = set()
        self._drawn: list[boards.LeasedBoard] = []
        self._refused_until: dict[int, datetime] = {}

    async def redraw(self) -> datetime | None:
        """Start on the boards that are outdated and rested, record those that are done, and say when to look again."""
        runtime = self._bot.runtime
        await self._record()
        self._refused_until = {
            board_id: until
            for board_id, until in self._refused_until.items()
            if not pauses.is_over(until, runtime.clock(), AFTER_REFUSAL)
        }
        outdated, next_due = await boards.lease(runtime, drawing=set(self._drawing), skip=set(self._refused_until))
        if not outdated:
            return min(filter(None, [next_due, *self._refused_until.values()]), default=None)
        self._drawing |= {board.id for board in outdated}
        await asyncio.wait([self.in_flight.start(self._redraw(board)) for board in outdated], timeout=GATHER_SECONDS)
        await self._record()
        return runtime.clock()

    async def _record(self) -> None:
        if drawn := list(self._drawn):
            await boards.redrawn(self._bot.runtime, drawn)
            del self._drawn[: len(drawn)]
            self._drawing -= {board.id for board in drawn}

    async def _redraw(self, board: boards.LeasedBoard) -> None:
        try:
            settled = await self._try_edit(board)
        except NotSaved:
            settled = False
        if settled:
            self._drawn.append(board)
        else:
            self._drawing.discard(board.id)
        self._bot.runtime.wakers[Job.BOARDS]()

    async def _try_edit(self, board: boards.LeasedBoard) -> bool:
        """Return whether the board needs nothing more until it next changes."""
        try:
            await self._edit(board.posted)
        except NotSaved:
            raise
        except (Refusal, discord.NotFound):
            log.info("Board %d is gone, and will not be drawn again", board.id)
            await boards.abandon(self._bot.runtime, board)
        except TRANSPORT_ERRORS as error:
            log.info("Board %d was not redrawn: %s", board.id, describe_error(error))
            if not is_temporary(error):  # Discord bans a bot that collects too many refusals
                self._refused_until[board.id] = self._bot.runtime.clock() + AFTER_REFUSAL
            return False
        except Exception:
            log.exception("Board %d cannot be drawn", board.id)
        return True

    async def _edit(self, posted: boards.PostedBoard) -> None:
        if posted.kind == boards.REPLACED:
            page = Page(f"This board has moved: {posted.link_to(posted.subject_id)}")
        else:
            page = await self._routes.boards[posted.kind](self._bot.runtime, posted)
        page = link_commands(page, self._bot.command_ids)
        message = self._bot.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)
        try:
            await message.edit(**page.to_edit())
        except discord.HTTPException as error:
            if error.code != THREAD_ARCHIVED:
                raise
            await self._bot.http.edit_channel(posted.channel_id, archived=False)  # a post reopens it, an edit does not
            await message.edit(**page.to_edit())
