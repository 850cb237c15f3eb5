"""Looks over an installation without changing any game or contacting Discord."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto

from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.app import health_file
from bot.app.settings import Settings, stray_file
from bot.delivery.outbox import Obstacle
from bot.storage import heartbeat, schema
from bot.storage.database import Database, UnusableDatabase
from bot.storage.tables import QueuedNotice

OVERDUE = timedelta(minutes=10)
REFUSED_BECAUSE = {
    Obstacle.DMS_STOPPED: "Discord suspects the bot of spam (error 20026)",
    Obstacle.DMS_CLOSED: "DMs are closed",
    Obstacle.CHANNEL_GONE: "the channel is deleted",
    Obstacle.NO_PERMISSION: "the bot lacks a permission",
    Obstacle.REJECTED: "Discord rejected the content",
    Obstacle.BUG: "a bug kept them from being written",
}


class Level(StrEnum):
    """How serious a finding is. The operator needs to act only on a `PROBLEM`."""

    OK = auto()
    NOTE = auto()
    PROBLEM = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the report. It never holds a token, a password or anyone's words."""

    level: Level
    text: str


async def examine(settings: Settings, now: datetime) -> list[Finding]:
    """Report on the settings, the running bot if there is one, the database and the outbox."""
    findings = [*_settings(settings), _process(settings)]
    try:
        async with Database(settings.database_url) as db:
            db.require_supported()
            with schema.explaining(db):
                return findings + await _database(db, now)
    except UnusableDatabase as error:
        return [*findings, Finding(Level.PROBLEM, str(error))]


def _settings(settings: Settings) -> list[Finding]:
    problem = settings.token_problem
    findings = [Finding(Level.PROBLEM, problem) if problem else Finding(Level.OK, "DISCORD_TOKEN is set.")]
    if settings.token and (stray := stray_file()):
        findings.append(Finding(Level.NOTE, f"{stray} is not read. Settings belong in a file named exactly .env."))
    if settings.shard_ids:
        shards = ", ".join(map(str, settings.shard_ids))
        findings.append(Finding(Level.NOTE, f"This process holds shard {shards} of {settings.shard_count}."))
    if settings.discord_api_url or settings.discord_gateway_url:
        findings.append(Finding(Level.NOTE, "DISCORD_API_URL or DISCORD_GATEWAY_URL leads away from Discord."))
    return findings


def _process(settings: Settings) -> Finding:
    report = health_file.read(settings.health_file)
    if report is None:
        return Finding(Level.NOTE, "The bot is not running here.")
    if report == health_file.HEALTHY:
        return Finding(Level.OK, "The bot is running.")
    return Finding(Level.PROBLEM, f"The bot is running, but {report}.")


async def _database(db: Database, now: datetime) -> list[Finding]:
    unprepared = [Finding(Level.NOTE, f"The database {db.name} will be set up or upgraded at the next start.")]
    if db.is_sqlite and not db.path.exists():
        return unprepared
    if heartbeat.lacks_room(db):
        return [Finding(Level.PROBLEM, f"The disk that holds {db.name} is full. Make room there.")]
    async with db.reader.connect() as connection:
        if db.is_sqlite and await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            return [Finding(Level.PROBLEM, f"The database {db.name} is damaged. Restore a backup.")]
        if await schema.revision(connection) != schema.latest():
            return unprepared
        outbox = [await _waiting(connection, now), *await _refused(connection)]
    await heartbeat.beat(db, now, heartbeat.DOCTOR)
    return [Finding(Level.OK, f"The database {db.name} is up to date and takes changes."), *outbox]


async def _waiting(connection: AsyncConnection, now: datetime) -> Finding:
    waiting = select(func.count(), func.min(QueuedNotice.queued_at)).where(QueuedNotice.due_at.is_not(None))
    count, oldest = (await connection.execute(waiting)).one()
    if not count:
        return Finding(Level.OK, "No messages are waiting.")
    level = Level.PROBLEM if now - oldest > OVERDUE else Level.OK
    return Finding(level, f"Messages waiting: {count}, the oldest since {oldest:%Y-%m-%d %H:%M} UTC.")


async def _refused(connection: AsyncConnection) -> list[Finding]:
    refused = select(QueuedNotice.obstacle, func.count()).group_by(QueuedNotice.obstacle)
    return [
        Finding(Level.NOTE, f"Messages set aside because {REFUSED_BECAUSE[Obstacle(obstacle)]}: {count}.")
        for obstacle, count in await connection.execute(refused)
        if obstacle
    ]
