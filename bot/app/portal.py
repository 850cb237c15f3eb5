"""Asks Discord how the application is set up in the Developer Portal, and says what needs changing there."""

import logging
from dataclasses import dataclass

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.app.settings import Settings
from bot.errors import describe_error

UNREACHABLE = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)

ENDPOINT = (
    "Interactions Endpoint URL is set, so no command reaches the bot. "
    "Empty it under General Information in the Developer Portal."
)
CODE_GRANT = (
    "Requires OAuth2 Code Grant is on, so the invite link does not work. "
    "Switch it off under Bot in the Developer Portal."
)
PUBLIC = (
    "Public Bot is on, so anyone can add your bot to their server. "
    "To prevent that, set Install Link to None under Installation, then switch Public Bot off under Bot."
)
NO_MESSAGE_CONTENT = (
    "Message Content Intent is off. It is optional: switch it on under Bot, and the bot notices Survival sheets "
    "that are posted in the server."
)


@dataclass(frozen=True, slots=True)
class Connections:
    """What is left of a day's connections. Discord resets the token of a bot that uses them up."""

    total: int
    remaining: int
    renewed_in: float
    """Seconds."""
    advised_shards: int = 1

    def pause(self, shards: int | None = None) -> float:
        """Return the seconds to wait before connecting. Once half the connections are used, the rest are spaced out."""
        if self.remaining * 2 >= self.total:
            return 0
        starts_left = self.remaining // (shards or self.advised_shards)
        return self.renewed_in / max(starts_left - 1, 1)


@dataclass(frozen=True, slots=True)
class Application:
    """What Discord says of the application that a token belongs to."""

    id: int
    name: str
    reads_messages: bool
    problems: list[str]
    """Settings with which the bot cannot work."""
    notes: list[str]
    """Settings that are the operator's choice."""
    connections: Connections
    privacy_policy_url: str | None = None


def prepare_library(settings: Settings) -> None:
    """Point discord.py at a proxy or a stand-in, if one is set, and drop its warnings about voice."""
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


async def look_up(token: str) -> Application:
    """Fetch the application's settings over HTTP. The gateway hangs up on a bot that asks for an intent it lacks."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        shards, _, limit = await client.http.get_bot_gateway()
        info = client.application
    assert info is not None
    reads_messages = info.flags.gateway_message_content or info.flags.gateway_message_content_limited
    problems = {ENDPOINT: bool(info.interactions_endpoint_url), CODE_GRANT: info.bot_require_code_grant}
    notes = {PUBLIC: info.bot_public, NO_MESSAGE_CONTENT: not reads_messages}
    return Application(
        id=info.id,
        name=info.name,
        reads_messages=reads_messages,
        problems=[line for line, applies in problems.items() if applies],
        notes=[line for line, applies in notes.items() if applies],
        connections=Connections(limit["total"], limit["remaining"], limit["reset_after"] / 1000, shards),
        privacy_policy_url=info.privacy_policy_url,
    )


def unreachable(error: BaseException) -> str:
    """Say in one line that a request to Discord failed."""
    cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else None
    return f"Discord cannot be reached ({describe_error(cause or error)}). Try again later."


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in record.getMessage()
