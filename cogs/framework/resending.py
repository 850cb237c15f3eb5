"""Sends an answer again when its connection drops. discord.py does so only for a reset on macOS or Windows."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

PAUSES = (0, 0.1, 0.3, 0.6)
"""The seconds before each retry. They fit in what is left of Discord's three seconds after a late deferral."""
ALREADY_ANSWERED = 40060


class Resender:
    """Makes all the requests that answer one interaction. Each must build its files anew, since a try uses them up."""

    def __init__(self) -> None:
        self.has_responded = False
        """Whether Discord has the first response. discord.py's `is_done` misses one whose reply was lost."""
        self._drops = 0

    async def send_first(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """Give the first response. Return Discord's reply, or None if the response arrived but the reply was lost."""
        earlier_drops, reply = self._drops, None
        try:
            reply = await self.send(request)
        except discord.HTTPException as error:
            # If an earlier request was dropped, Discord may have that response instead, with another audience.
            if error.code != ALREADY_ANSWERED or not self._drops or earlier_drops:
                raise
        self.has_responded = True
        return reply

    async def send(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request, and again after each drop. A follow-up takes no nonce, so it can appear twice."""
        pauses = iter(PAUSES)
        while True:
            try:
                return await request()
            except aiohttp.ClientError:
                self._drops += 1
                if (pause := next(pauses, None)) is None:
                    raise
            await asyncio.sleep(pause)
