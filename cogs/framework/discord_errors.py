"""Tells Discord's temporary errors from its final answers."""

import aiohttp
import discord

TRANSPORT_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Everything that a request to Discord can raise. Timeouts are among the `OSError`s."""

OPENING_DMS_TOO_FAST, SENDING_SUSPENDED = 40003, 40004


def is_temporary(error: BaseException) -> bool:
    """Tell whether the same request may succeed later."""
    if isinstance(error, discord.HTTPException):
        return (
            error.status >= 500 or error.status in (401, 429) or error.code in (OPENING_DMS_TOO_FAST, SENDING_SUSPENDED)
        )
    return isinstance(error, TRANSPORT_ERRORS)
