"""Throwaway databases: SQLite files, or databases on the PostgreSQL server that TEST_DATABASE_URL names."""

import os
import shutil
import uuid

from sqlalchemy import make_url, text

from bot import schema
from bot.db import Database

POSTGRES = os.environ.get("TEST_DATABASE_URL")


async def create(folder, like=None):
    """Return the URL of a new database: a copy of `like`, or one with no tables."""
    name = f"test_{uuid.uuid4().hex}"
    if POSTGRES:
        await _administer(f"CREATE DATABASE {name} TEMPLATE {make_url(like).database if like else 'template0'}")
        return make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    if like:
        shutil.copy(make_url(like).database, folder / f"{name}.db")
    return f"sqlite:///{folder / name}.db"


async def migrated(folder):
    url = await create(folder)
    db = Database(url)
    await schema.migrate(db)
    await db.close()
    return url


async def drop(url):
    if POSTGRES:
        await _administer(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")


async def _administer(statement):
    server = Database(POSTGRES)
    async with server.writer.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        await connection.execute(text(statement))
    await server.close()
