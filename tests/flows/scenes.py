"""Plays an opening that many tests share only once, and gives each of them a copy of the server and the database."""

import io
import pickle
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from bot.storage.runtime import Job


@dataclass
class Saved:
    discord: bytes
    database: sqlite3.Connection
    keys_drawn: int


_saved = {}


def scene(play):
    """Make a fixture of `play(world)`. A test finds the world as that left it, but with a bot that has just restarted.

    So it must do the same every time, and a test's patches must come after it.
    On PostgreSQL, or in a world where something has happened already, it is simply played.
    """

    @pytest.fixture(name=play.__name__)
    async def fixture(world):
        return await after(play, world)

    return fixture


async def after(play, world):
    if not (world.runtime.db.is_sqlite and world.is_new):
        return await play(world)
    key = play, world.runtime.reads_messages
    if key in _saved:
        for _ in range(_saved[key].keys_drawn):
            world.runtime.new_key()
    else:
        _saved[key] = await _play_and_save(play, world)
    return await _load(_saved[key], world)


async def _play_and_save(play, world):
    with patch.object(world.runtime, "new_key", wraps=world.runtime.new_key) as new_key:
        result = await play(world)
    world.runtime.wakers[Job.DEADLINES]()  # so that the restart is no outage
    await world.env.settle()

    backend = {name: value for name, value in vars(world.env.backend).items() if name != "subscribers"}
    names = {id(value): name for name, value in _not_copied(world).items()}

    class Pickler(pickle.Pickler):
        def persistent_id(self, value):
            return names.get(id(value))

    Pickler(discord := io.BytesIO()).dump((backend, world.guild, world.channel, world.admin, result))
    with closing(sqlite3.connect(world.runtime.db.path)) as file:
        file.backup(database := sqlite3.connect(":memory:"))
    return Saved(discord.getvalue(), database, new_key.call_count)


async def _load(saved, world):
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name):
            return _not_copied(world)[name]

    backend, world.guild, world.channel, world.admin, result = Unpickler(io.BytesIO(saved.discord)).load()
    vars(world.env.backend).update(backend)
    with closing(sqlite3.connect(world.runtime.db.path)) as file:
        saved.database.backup(file)
    await world.env.restart_bot(world.new_bot())
    return result


def _not_copied(world):
    return {"world": world, "env": world.env, "backend": world.env.backend}
