"""Fixtures for every test. Set TEST_DATABASE_URL to a PostgreSQL server to run on it instead of SQLite."""

import asyncio
import gc
import logging
import random
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import settings

from bot import dice
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from tests import databases
from tests.messages import made_up

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    slow_folders = {config.rootpath / "tests" / name for name in ("wire", "demo")}
    for item in items:
        if item.get_closest_marker("long") or slow_folders.intersection(item.path.parents):
            item.add_marker("slow")


def pytest_collection_finish():
    """The libraries' objects live for the whole run, so the collector need not examine them in every test."""
    gc.freeze()
    gc.set_threshold(10_000)


class SharedSqlCache(dict):
    """SQLAlchemy keeps compiled SQL for each engine. Every test has new engines, of one kind, so they can share it."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


COMPILED_SQL = SharedSqlCache()


class Clock:
    def __init__(self):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)


@pytest.fixture(scope="session")
def template_url(tmp_path_factory):
    url = asyncio.run(databases.migrated(tmp_path_factory.mktemp("template")))
    yield url
    asyncio.run(databases.drop(url))


@pytest.fixture
async def database_url(template_url, tmp_path):
    """An empty, migrated database of this test's own."""
    url = await databases.create(tmp_path, like=template_url)
    yield url
    await databases.drop(url)


@pytest.fixture
async def blank_url(tmp_path):
    """Another database, with no tables yet."""
    url = await databases.create(tmp_path)
    yield url
    await databases.drop(url)


@asynccontextmanager
async def opened(url):
    async with Database(url) as database:
        for engine in (database.reader, database.writer):
            engine.update_execution_options(compiled_cache=COMPILED_SQL)
        databases.hurry(database)
        yield database


@pytest.fixture
async def db(database_url):
    async with opened(database_url) as database:
        yield database


@pytest.fixture
def new_db(template_url, tmp_path):
    """Opens one more empty database each time, for a test that needs several."""

    @asynccontextmanager
    async def new_db():
        url = await databases.create(tmp_path, like=template_url)
        try:
            async with opened(url) as database:
                yield database
        finally:
            await databases.drop(url)

    return new_db


@pytest.fixture(scope="session")
def made_up_language(tmp_path_factory):
    return made_up.compiled_into(tmp_path_factory.mktemp("language"))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def new_key():
    keys = random.Random(1)
    return lambda: keys.randbytes(dice.KEY_BYTES)


@pytest.fixture
def runtime(db, clock, new_key):
    return Runtime(db, clock, new_key)


@pytest.fixture
def loaded_dice(monkeypatch):
    """Values to extend this queue with are what the next dice show. Once it is empty, dice are honest again."""
    values, honest = deque(), dice.roll
    monkeypatch.setattr(
        dice, "roll", lambda *how: replace(honest(*how), value=values.popleft()) if values else honest(*how)
    )
    return values


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """Handlers and workers log their bugs rather than raise them, so a logged error fails the test."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(logging.Formatter().format(record) for record in errors)
