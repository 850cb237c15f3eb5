"""Delivers the outbox: in order for each address, once, and with no address holding up another."""

import asyncio
import contextlib
import logging
from datetime import datetime, timedelta

import discord

from bot import logs, outbox
from bot.client import Bot
from bot.errors import NotSaved
from bot.outbox import Obstacle, Parcel
from bot.runtime import Chore
from cogs.feature import Routes
from cogs.ui.trouble import TRANSPORT_ERRORS, is_passing

log = logging.getLogger(__name__)

AT_ONCE = 50
RUSH, RUSH_PAUSE_SECONDS = 4, 0.2
"""With so many letters on the move, a pause lets more of them share a commit. A channel takes one a second anyway."""
FINISH_SECONDS = 3
BANNED_PAUSE = timedelta(minutes=1)

UNKNOWN_MESSAGE = 10008
OBSTACLES = {
    10003: Obstacle.CHANNEL_GONE,
    10013: Obstacle.DMS_CLOSED,  # no such person
    50001: Obstacle.NO_PERMISSION,
    50007: Obstacle.DMS_CLOSED,
    50013: Obstacle.NO_PERMISSION,
    50033: Obstacle.DMS_CLOSED,  # not someone who can be sent DMs
    50083: Obstacle.NO_PERMISSION,  # an archived thread that cannot be reopened
    50278: Obstacle.DMS_CLOSED,  # no server in common, or DMs from the server switched off
    160005: Obstacle.NO_PERMISSION,  # a locked thread
}


class Courier:
    """Sends outside any transaction. Each page has a nonce, so Discord drops a repeat after a crash."""

    def __init__(self, bot: Bot, routes: Routes) -> None:
        self._bot = bot
        self._routes = routes
        self._in_hand: dict[int, Parcel] = {}
        self._returned: list[Parcel] = []
        self._errands: set[asyncio.Task[None]] = set()
        self._paused_until: datetime | None = None

    async def make_round(self) -> datetime | None:
        """Hand back what is done, set out with what is due, and return when to come round again."""
        if len(self._in_hand) + len(self._returned) >= RUSH:
            await asyncio.sleep(RUSH_PAUSE_SECONDS)
        now = self._bot.runtime.clock()
        if self._paused_until and self._paused_until <= now:
            self._paused_until = None
        leased = await self._exchange(room=0 if self._paused_until else AT_ONCE - len(self._in_hand))
        for parcel in leased.parcels:
            self._in_hand[parcel.id] = parcel
            errand = asyncio.create_task(self._deliver(parcel))
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)
        renewal = now + outbox.LEASE / 3 if self._in_hand else None
        return min(filter(None, [leased.next_due, renewal, self._paused_until]), default=None)

    async def finish(self) -> None:
        """Go on delivering for a moment, then hand back whatever is left for the next start."""
        with contextlib.suppress(TimeoutError, NotSaved):
            async with asyncio.timeout(FINISH_SECONDS):
                await self.make_round()
                while self._errands:
                    await asyncio.wait(self._errands, return_when=asyncio.FIRST_COMPLETED)
                    await self.make_round()
        for errand in self._errands:
            errand.cancel()
        await asyncio.gather(*self._errands, return_exceptions=True)
        with contextlib.suppress(NotSaved):
            await self._exchange(room=0)

    async def _exchange(self, room: int) -> outbox.Round:
        returned = list(self._returned)
        leased = await outbox.exchange(self._bot.runtime, returned, dict(self._in_hand), room)
        del self._returned[: len(returned)]
        return leased

    async def _deliver(self, parcel: Parcel) -> None:
        try:
            await self._send(parcel)
            parcel.delivered = True
        except NotSaved:
            pass  # rendering needed the database; it is tried again like any other passing trouble
        except TRANSPORT_ERRORS as error:
            self._note_failure(parcel, error)
        except Exception:
            log.exception("Letter %d (%s) cannot be rendered", parcel.id, parcel.kind)
            parcel.obstacle = Obstacle.REJECTED
        finally:
            self._returned.append(self._in_hand.pop(parcel.id))
            self._bot.runtime.wakers[Chore.DELIVERY]()

    async def _send(self, parcel: Parcel) -> None:
        notice, prepare = self._routes.notices[parcel.kind]
        pages = await prepare(self._bot.runtime, notice.model_validate_json(parcel.payload))
        if parcel.channel_id is None:
            parcel.channel_id = (await self._bot.create_dm(discord.Object(parcel.address))).id
            parcel.opened_channel = True
        channel = self._bot.get_partial_messageable(parcel.channel_id)
        for page in pages[parcel.pages_sent :]:
            try:
                await channel.send(**page.to_send(), nonce=f"{parcel.nonce}-{parcel.pages_sent}")
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:  # that one means the page arrived before, and was then deleted
                    raise
            parcel.pages_sent += 1

    def _note_failure(self, parcel: Parcel, error: Exception) -> None:
        level = logging.WARNING
        if isinstance(error, discord.RateLimited):
            parcel.retry_after = timedelta(seconds=error.retry_after)
        elif isinstance(error, discord.HTTPException) and not is_passing(error):
            parcel.obstacle = OBSTACLES.get(error.code, Obstacle.REJECTED)
            level = logging.ERROR if error.status == 400 and parcel.obstacle is Obstacle.REJECTED else logging.INFO
        elif isinstance(error, discord.HTTPException) and error.status in (401, 429):
            # discord.py has waited out ordinary rate limits already. Pressing on now gets the whole address banned.
            self._paused_until = self._bot.runtime.clock() + BANNED_PAUSE
        log.log(level, "Letter %d (%s) was not delivered: %s", parcel.id, parcel.kind, logs.describe(error))
