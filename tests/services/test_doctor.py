import shutil
import sqlite3
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from bot.app import health_file
from bot.app.doctor import Level, examine
from bot.app.settings import Settings
from bot.delivery.outbox import Obstacle
from bot.storage.database import sqlite_url
from bot.storage.tables import QueuedNotice
from bot.survival.views.player import PlainLine
from tests import databases, releases
from tests.services import stored


@pytest.fixture
def report(database_url, tmp_path, clock):
    async def findings(level, **changes):
        given = {"discord_token": "a.secret.token", "database_url": database_url, "health_file": tmp_path / "health"}
        found = await examine(Settings(_env_file=None, **given | changes), clock())
        assert "secret" not in str(found)
        return "\n".join(finding.text for finding in found if finding.level is level)

    return findings


async def queue_dm(runtime):
    async with runtime.transaction() as tx:
        tx.dm(PlainLine(text="A secret"), guild_id=None, user_id=1)


async def test_a_sound_installation_has_no_problems(report):
    assert await report(Level.PROBLEM) == ""
    assert "up to date" in await report(Level.OK)


async def test_every_problem_is_named_at_once(report, tmp_path):
    health_file.write(tmp_path / "health", ["the gateway is not connected"])

    problems = await report(Level.PROBLEM, discord_token="", database_url="games.db")

    assert all(cause in problems for cause in ("DISCORD_TOKEN", "gateway", "DATABASE_URL"))


async def test_a_database_that_is_not_there_yet_is_not_created(report, tmp_path):
    assert "at the next start" in await report(Level.NOTE, database_url=sqlite_url(tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()


async def test_a_read_only_database_is_a_problem(report, database_url):
    async with databases.read_only(database_url):
        assert "cannot be used" in await report(Level.PROBLEM)


async def test_a_damaged_file_is_a_problem(report, tmp_path):
    file = releases.unpack(tmp_path)
    whole = file.read_bytes()
    file.write_bytes(whole[:-4096] + b"\xff" * 4096)

    assert str(file) in await report(Level.PROBLEM, database_url=sqlite_url(file))


async def test_a_message_is_a_problem_once_it_has_waited_long(report, runtime, clock):
    await queue_dm(runtime)
    assert await report(Level.PROBLEM) == ""

    clock.advance(minutes=11)
    assert await report(Level.PROBLEM) == "Messages waiting: 1, the oldest since 2026-01-01 00:00 UTC."


@pytest.mark.parametrize("obstacle", Obstacle)
async def test_refused_messages_are_counted_but_are_no_problem(report, runtime, clock, obstacle):
    await queue_dm(runtime)
    async with runtime.transaction() as tx:
        await tx.execute(update(QueuedNotice).values(due_at=None, obstacle=obstacle))
    clock.advance(days=1)

    assert "set aside because" in await report(Level.NOTE)
    assert await report(Level.PROBLEM) == ""


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("1234567890123456789", "Application ID"), ("aB3-_" * 6 + "xy", "Client Secret"), ("0f" * 32, "Public Key")],
)
async def test_what_the_portal_shows_beside_the_token_is_recognised(report, pasted, name):
    problem = await report(Level.PROBLEM, discord_token=pasted)

    assert name in problem
    assert pasted not in problem


async def test_a_settings_file_that_notepad_renamed_is_pointed_out(report, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env.txt").touch()

    assert "Rename it to .env" in await report(Level.PROBLEM, discord_token="")
    assert ".env.txt is not read" in await report(Level.NOTE)


async def test_an_old_sqlite_and_a_full_disk_are_problems(report, tmp_path, monkeypatch):
    url = sqlite_url(releases.unpack(tmp_path))

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    assert "is full" in await report(Level.PROBLEM, database_url=url)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "SQLite 3.34.1" in await report(Level.PROBLEM, database_url=url)


async def test_takes_changes_is_said_only_after_a_change_was_stored(report, db, clock):
    assert "takes changes" in await report(Level.OK)

    assert [beat.at for beat in (await stored.rows(db))["heartbeat"]] == [clock.now]


def test_a_healthy_report_is_replaced_even_when_no_new_file_can_be_made(tmp_path):
    health_file.write(tmp_path / "health", [])
    (tmp_path / "health.new").mkdir()

    health_file.write(tmp_path / "health", ["full"])

    assert health_file.read(tmp_path / "health") == "full"
