"""Sends an answer again when its connection drops. discord.py does so only for a reset on macOS or Windows."""

import asyncio
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

PAUSES = (0, 0.1, 0.3, 0.6)
"""The seconds before each repeat. Together they fill what a late deferral leaves of Discord's three."""
ALREADY_ANSWERED = 40060


class Resender(AsyncWebhookAdapter):
    """Carries all the requests that answer one interaction. A follow-up takes no nonce, so it can appear twice."""

    def __init__(self, adapter: AsyncWebhookAdapter) -> None:
        self._adapter = adapter
        self._drops = 0

    async def request(self, route: Route, session: aiohttp.ClientSession, **details: Any) -> Any:
        """Return Discord's reply. For a first response whose reply was lost, that has no message in it."""
        earlier_drops, pauses = self._drops, iter(PAUSES)
        while True:
            try:
                return await self._adapter.request(route, session, **details)
            except discord.HTTPException as error:
                # After an earlier request's drop, what arrived may be that one, which may have another audience.
                if error.code == ALREADY_ANSWERED and self._drops and not earlier_drops:
                    return {"interaction": {"id": route.webhook_id}}
                raise
            except aiohttp.ClientError:
                self._drops += 1
                if (pause := next(pauses, None)) is None:
                    raise
            await asyncio.sleep(pause)
            for file in details.get("files") or ():
                file.reset()
