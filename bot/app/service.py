"""Runs the bot as a long-lived process, from the first migration to a clean stop."""

import asyncio
import gc
import logging
import signal

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.app import health, logs
from bot.app.client import PERMISSIONS, Bot
from bot.app.settings import Settings
from bot.errors import describe_error
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.runtime import Runtime

log = logging.getLogger(__name__)

POLL_SECONDS = 5
GC_THRESHOLDS = (10_000, 3, 3)
"""At the default of 700 objects, the collector keeps examining those of clicks that are still in flight."""


class CannotStart(Exception):
    """Something outside the bot needs fixing. The message is one line for the operator."""


async def serve(settings: Settings) -> None:
    """Migrate, connect, and play until SIGTERM or Ctrl-C."""
    if settings.token_problem:
        raise CannotStart(settings.token_problem)
    _redirect(settings)
    asyncio.get_running_loop().set_exception_handler(logs.report_uncaught)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice
    try:
        async with Database(settings.database_url) as db:
            await schema.migrate(db)
            await _connect(settings, db)
    except discord.LoginFailure:
        raise CannotStart("Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal.") from None
    except discord.ConnectionClosed as error:
        raise CannotStart(f"Discord hung up with code {error.code}. Check DISCORD_TOKEN and SHARD_COUNT.") from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise CannotStart(f"Discord cannot be reached ({describe_error(error)}). Try again later.") from None


async def _connect(settings: Settings, db: Database) -> None:
    runtime = Runtime(db, discord.utils.utcnow, reads_messages=await _has_message_content(settings.token))
    bot = Bot(runtime, shard_count=settings.shard_count, shard_ids=settings.shard_ids, poll=POLL_SECONDS)
    async with bot:
        await bot.login(settings.token)
        log.info("Invite link: %s", discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS))
        log.info("Watching for posted sheets is %s", "on" if runtime.reads_messages else "off")
        gc.freeze()  # start-up's objects live for good, and looking through them again slows every click
        gc.set_threshold(*GC_THRESHOLDS)
        connection, stop = asyncio.create_task(bot.connect()), asyncio.create_task(_told_to_stop())
        reports = asyncio.create_task(health.keep_reporting(bot, settings.health_file))
        await asyncio.wait([connection, stop], return_when=asyncio.FIRST_COMPLETED)
        stop.cancel()
        reports.cancel()
        if connection.done():
            connection.result()
        log.info("Stopping")
    connection.cancel()


async def _has_message_content(token: str) -> bool:
    """Ask before connecting, because Discord hangs up on a bot that requests an intent it lacks."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


async def _told_to_stop() -> None:
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(told.set))  # Windows has no add_signal_handler
    await told.wait()


def _redirect(settings: Settings) -> None:
    """Send the whole process to a proxy or a stand-in, for which discord.py has no option."""
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
