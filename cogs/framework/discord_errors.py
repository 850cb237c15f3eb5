"""Tells Discord's temporary errors from its final answers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import aiohttp
import discord

from bot.errors import describe_error

log = logging.getLogger(__name__)

T = TypeVar("T")

TRANSPORT_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Everything that a request to Discord can raise. Timeouts are among the `OSError`s."""

OPENING_DMS_TOO_FAST, SENDING_SUSPENDED = 40003, 40004
TOO_MANY_OLD_EDITS = 30046
DMS_STOPPED = 20026
"""Discord suspects the bot of spam, and takes no DM from it to someone whom it has not written to before."""


def is_temporary(error: BaseException) -> bool:
    """Tell whether the same request may succeed later."""
    if isinstance(error, discord.HTTPException):
        passes = error.code in (OPENING_DMS_TOO_FAST, SENDING_SUSPENDED, TOO_MANY_OLD_EDITS, DMS_STOPPED)
        return passes or error.status >= 500 or error.status in (401, 429)
    return isinstance(error, TRANSPORT_ERRORS)


async def retrying(request: Callable[[], Awaitable[T]], pauses: Iterable[float]) -> T:
    """Make a request. After each temporary error, wait for the next of `pauses`, in seconds, and try again."""
    for pause in pauses:
        try:
            return await request()
        except TRANSPORT_ERRORS as error:
            if not is_temporary(error):
                raise
            log.warning("A request failed, and is made again: %s", describe_error(error))
        await asyncio.sleep(pause)
    return await request()
