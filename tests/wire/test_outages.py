"""A database that takes no changes for a while."""

import sys
from contextlib import asynccontextmanager

import psutil
import pytest
from sqlalchemy import text

from tests import databases
from tests.wire import play
from tests.wire.standin import until


@asynccontextmanager
async def locked(db, url, bot):
    async with db.writer.begin() as connection:
        if not db.is_sqlite:  # where beginning is enough
            await connection.execute(text("LOCK TABLE endurance_runs IN EXCLUSIVE MODE"))
        yield


def read_only(db, url, bot):
    return databases.read_only(url)


@asynccontextmanager
async def full(db, url, bot):
    """Let the bot's files grow no more or, on PostgreSQL, have the server answer as it does when its disk is full."""
    if db.is_sqlite:
        if sys.platform != "linux":
            pytest.skip("Only Linux can limit the files of another process")
        process = psutil.Process(bot.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, before[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, before)
        return
    async with db.writer.begin() as connection:
        await connection.execute(
            text("CREATE FUNCTION fill() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql")
        )
        await connection.execute(text("CREATE TRIGGER fill BEFORE UPDATE ON endurance_runs EXECUTE FUNCTION fill()"))
    yield
    async with db.writer.begin() as connection:
        await connection.execute(text("DROP FUNCTION fill CASCADE"))


@pytest.mark.parametrize("outage", [locked, read_only, full])
async def test_a_move_that_cannot_be_saved_says_so_and_works_later(wire, guild, admin, bot, db, database_url, outage):
    ann, channel = wire.member(guild, "ann"), guild.general
    await play.open_event(admin, channel)
    card = await play.start_run(ann, channel, "Ash")

    async with outage(db, database_url, bot):
        refusals = [(await ann.click(card, "Roll distance")).message for _ in range(2)]
    assert all("not saved" in refusal.text and refusal.only_for is ann for refusal in refusals)
    assert "## 0/0" in card.text

    await ann.click(card, "Roll distance")
    assert (await play.endurance_record(ann, channel, "Ash"))["moves"] == ["roll"]
    await play.run_to_the_end(ann, card)
    await until(lambda: play.posts(channel, "Ash finishes"))
