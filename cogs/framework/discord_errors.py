"""Tells Discord's temporary errors from its final answers."""

import aiohttp
import discord

TRANSPORT_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Everything that a request to Discord can raise. Timeouts are among the `OSError`s."""

OPENING_DMS_TOO_FAST, SENDING_SUSPENDED = 40003, 40004
DMS_STOPPED = 20026
"""Discord suspects the bot of spam, and takes no DM from it to anyone."""


def is_temporary(error: BaseException) -> bool:
    """Tell whether the same request may succeed later."""
    if isinstance(error, discord.HTTPException):
        passes = error.code in (OPENING_DMS_TOO_FAST, SENDING_SUSPENDED, DMS_STOPPED)
        return passes or error.status >= 500 or error.status in (401, 429)
    return isinstance(error, TRANSPORT_ERRORS)
