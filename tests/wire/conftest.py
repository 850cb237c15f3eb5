import asyncio
import math
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.wire.standin import Wire

COMMAND = [sys.executable, "-m", "bot"]
ROOT = str(Path(__file__).parents[2])


class Finished(NamedTuple):
    status: int
    output: str


@pytest.fixture
def wire_options():
    """Override it for more shards, or for the Message Content intent."""
    return {}


@pytest.fixture
async def wire(wire_options, database_url, request):
    """The stand-in, without the three-second deadline, which a busy machine may miss. The benchmark measures that.

    It asks for the database so that the bots are gone before the database is.
    """
    async with Wire(ack_deadline=math.inf, **wire_options) as wire:
        yield wire
        logs = [bot.log for bot in wire.bots]
    print(*logs, sep="\n")
    assert not wire.api.unknown
    if not request.node.get_closest_marker("logs_errors"):
        assert not [bug for log in logs for bug in _bugs(log)]


@pytest.fixture
def guild(wire):
    return wire.world.add_guild("The Camp")


@pytest.fixture
def admin(wire, guild):
    return wire.member(guild, "admin", admin=True)


@pytest.fixture
def new_bot(wire, database_url, tmp_path):
    """Prepares a `last-standing run` on this test's database. A bug that it logs fails the test."""

    def prepare(**settings):
        return wire.bot([*COMMAND, "run"], cwd=tmp_path, PYTHONPATH=ROOT, **{"DATABASE_URL": database_url} | settings)

    return prepare


@pytest.fixture
async def bot(new_bot, guild):
    return await new_bot().start()


@pytest.fixture
def last_standing(wire, database_url, tmp_path):
    """Runs a subcommand to its end, in the bot's folder and with its settings."""

    async def run(*arguments, piped=b"", **settings):
        env = wire.environment(PYTHONPATH=ROOT, **{"DATABASE_URL": database_url} | settings)
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            *arguments,
            cwd=tmp_path,
            env=env,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate(piped)
        return Finished(process.returncode, output.decode())

    return run


def _bugs(log):
    """discord.py reports a lost connection as an error, but that is no bug of ours."""
    return [line for line in log.splitlines() if " ERROR " in line and "Attempting a reconnect" not in line]
