"""Stores themes. A theme is never changed, and goes by its digest, so a move reads it from memory.

What a theme keeps of the default is stored in English, so that its digest is the same in every language.
"""

import hashlib

from pydantic import TypeAdapter
from sqlalchemy import delete, select

from bot.endurance.rules.theme import DEFAULT, Theme
from bot.endurance.storage.tables import EventRow, ServerRow, ThemeRow
from bot.language import ENGLISH, call_in
from bot.storage.runtime import Transaction

KEPT_IN_MEMORY = 256

_JSON = TypeAdapter(Theme)
_loaded: dict[str, Theme] = {}


async def load(tx: Transaction, guild_id: int, digest: str | None) -> Theme:
    """Return the theme with this digest. No digest means the default theme."""
    if digest is None:
        return DEFAULT
    if digest not in _loaded:
        row = await tx.get_one(ThemeRow, (guild_id, digest))
        if len(_loaded) >= KEPT_IN_MEMORY:
            del _loaded[next(iter(_loaded))]
        _loaded[digest] = call_in(ENGLISH, _JSON.validate_json(row.body).unworded)
    return _loaded[digest]


async def current_digest(tx: Transaction, guild_id: int) -> str | None:
    """Return the digest of the theme that the server's next event will have."""
    return await tx.scalar(select(ServerRow.theme).where(ServerRow.guild_id == guild_id))


async def set_current(tx: Transaction, guild_id: int, theme: Theme) -> str | None:
    """Make this the locked server's theme, and return its digest."""
    in_english = call_in(ENGLISH, theme.worded)
    body = _JSON.dump_json(in_english)
    digest = None if in_english == call_in(ENGLISH, DEFAULT.worded) else hashlib.sha256(body).hexdigest()
    if digest:
        row = tx.upsert(ThemeRow).values(guild_id=guild_id, digest=digest, body=body.decode())
        await tx.execute(row.on_conflict_do_nothing())
    server = tx.upsert(ServerRow).values(guild_id=guild_id, theme=digest)
    await tx.execute(server.on_conflict_do_update(index_elements=[ServerRow.guild_id], set_={"theme": digest}))
    return digest


async def drop_unused(tx: Transaction, guild_id: int, *, keep: set[str | None]) -> None:
    """Delete the server's themes that no event ran with, other than these."""
    used = keep | set(await tx.scalars(select(EventRow.theme).where(EventRow.guild_id == guild_id)))
    await tx.execute(delete(ThemeRow).where(ThemeRow.guild_id == guild_id, ThemeRow.digest.not_in(used - {None})))


def number(digest: str | None) -> int:
    """Shorten a digest so that a button can hold it. The default theme is 0."""
    return int(digest[:15], 16) if digest else 0


async def by_number(tx: Transaction, guild_id: int, wanted: int) -> Theme | None:
    stored = [None, *await tx.scalars(select(ThemeRow.digest).where(ThemeRow.guild_id == guild_id))]
    found = [digest for digest in stored if number(digest) == wanted]
    return await load(tx, guild_id, found[0]) if found else None
