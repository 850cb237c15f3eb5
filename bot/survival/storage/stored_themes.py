"""Stores servers' themes. One is never changed, and goes by its digest, so a game reads it from memory.

A theme's *key* is that digest, or the id of a theme that ships.
"""

import hashlib

from sqlalchemy import delete, select

from bot.storage.runtime import Transaction
from bot.survival.storage.tables import Game, ServerTheme, ThemeRow
from bot.survival.themes import FOREST, KEPT_IN_MEMORY, SHIPPED, Source

_loaded: dict[str, Source] = {}


def in_memory(key: str) -> Source | None:
    return key if key in SHIPPED else _loaded.get(key)


async def load(tx: Transaction, guild_id: int, key: str) -> Source:
    """Return the theme with this key, or the forest if a purge has just deleted it."""
    if source := in_memory(key):
        return source
    if (row := await tx.get(ThemeRow, (guild_id, key))) is None:
        return FOREST
    if len(_loaded) >= KEPT_IN_MEMORY:
        del _loaded[next(iter(_loaded))]
    return _loaded.setdefault(key, row.source)


async def keys(tx: Transaction, guild_id: int) -> list[str]:
    """Return the keys of all the themes that a server can use."""
    return [*SHIPPED, *await tx.scalars(select(ThemeRow.digest).where(ThemeRow.guild_id == guild_id))]


async def current(tx: Transaction, guild_id: int, *, lock: bool = False) -> str:
    """Return the key of the server's theme. While it is locked, none of the server's themes is deleted."""
    row = await tx.get(ServerTheme, guild_id, with_for_update=lock or None)
    return row.theme if row else FOREST


async def set_current(tx: Transaction, guild_id: int, source: Source) -> str:
    """Make this the server's theme, and return its key. Of the others, keep the last one and those that games have."""
    await tx.execute(tx.upsert(ServerTheme).values(guild_id=guild_id, theme=FOREST).on_conflict_do_nothing())
    server = await tx.get_one(ServerTheme, guild_id, with_for_update=True, populate_existing=True)
    key = source if source in SHIPPED else hashlib.sha256(source.encode()).hexdigest()
    if key == server.theme:
        return key
    if key not in SHIPPED:
        row = tx.upsert(ThemeRow).values(guild_id=guild_id, digest=key, source=source)
        await tx.execute(row.on_conflict_do_nothing())
    played = select(Game.theme).where(Game.guild_id == guild_id)
    unused = ThemeRow.digest.not_in(played) & ThemeRow.digest.not_in([key, server.theme])
    await tx.execute(delete(ThemeRow).where(ThemeRow.guild_id == guild_id, unused))
    server.theme = key
    return key
