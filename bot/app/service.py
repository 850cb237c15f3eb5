"""Runs the bot as a long-lived process, from the first migration to a clean stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Sequence

import discord

from bot.app import health, logs, portal, restoring
from bot.app.client import Bot, invite_link
from bot.app.operator import Operator
from bot.app.settings import Settings
from bot.errors import NotSaved
from bot.storage import instance_lock, schema
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

POLL_SECONDS = 5


class CannotStart(Exception):
    """Something outside the bot needs fixing. The message is one line for the operator."""


async def serve(settings: Settings) -> None:
    """Migrate, connect, and play until SIGTERM or Ctrl-C."""
    if settings.token_problem:
        raise CannotStart(settings.token_problem)
    portal.prepare_library(settings)
    asyncio.get_running_loop().set_exception_handler(logs.report_uncaught)
    shards = Shards(settings.shard_count or 1, tuple(settings.shard_ids)) if settings.shard_ids else Shards()
    try:
        async with Database(settings.database_url) as db:
            db.require_supported()
            async with instance_lock.held(db, shards) as lock_lost:
                await schema.migrate(db)
                await _serve(settings, Runtime(db, discord.utils.utcnow), lock_lost)
    except discord.LoginFailure:
        raise CannotStart("Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal.") from None
    except discord.ConnectionClosed as error:
        raise CannotStart(f"Discord hung up with code {error.code}. Check DISCORD_TOKEN and SHARD_COUNT.") from None
    except portal.UNREACHABLE as error:
        raise CannotStart(portal.unreachable(error)) from None
    except NotSaved:
        raise CannotStart("The database takes no changes just now. Try again later.") from None


async def _serve(settings: Settings, runtime: Runtime, lock_lost: asyncio.Future[None]) -> None:
    application = await portal.look_up(settings.token)
    for problem in application.problems:
        log.warning(problem)
    stop = asyncio.create_task(_stop_signal())
    endings = [stop, lock_lost]
    if pause := application.connections.pause(len(settings.shard_ids or ()) or settings.shard_count):
        left = application.connections.remaining
        log.warning("Discord allows only %d more connections today, so this start waits %d seconds", left, pause)
        await asyncio.wait(endings, timeout=pause, return_when=asyncio.FIRST_COMPLETED)
    runtime.reads_messages = application.reads_messages
    try:
        await _play(settings, runtime, endings)
    except discord.PrivilegedIntentsRequired:
        log.warning("Message Content was switched off in the Developer Portal. Connecting again without it")
        runtime.reads_messages = False
        await _play(settings, runtime, endings)
    stop.cancel()
    if lock_lost.done():
        lock_lost.result()


async def _play(settings: Settings, runtime: Runtime, endings: Sequence[asyncio.Future[None]]) -> None:
    if any(ending.done() for ending in endings):
        return
    await restoring.resume(runtime)
    bot = Bot(runtime, shard_count=settings.shard_count, shard_ids=settings.shard_ids, poll=POLL_SECONDS, welcomes=True)
    async with bot:
        await bot.login(settings.token)
        bot.operator = Operator.of(settings, bot.application.privacy_policy_url if bot.application else None)
        log.info("Invite link: %s", invite_link(bot.application_id or 0))
        log.info("Watching for posted sheets is %s", "on" if runtime.reads_messages else "off")
        gc.freeze()  # start-up's objects live for good, and looking through them again slows every click
        connection = asyncio.create_task(bot.connect())
        reports = asyncio.create_task(health.keep_reporting(bot, settings.health_file))
        await asyncio.wait([connection, *endings], return_when=asyncio.FIRST_COMPLETED)
        reports.cancel()
        if connection.done():
            connection.result()
        log.info("Stopping")
    connection.cancel()


async def _stop_signal() -> None:
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(told.set))  # Windows has no add_signal_handler
    await told.wait()
