"""A server's tribes, which outlive its events."""

from sqlalchemy import delete, exists, select

from bot.delivery import boards
from bot.endurance.rules import names
from bot.endurance.storage import lookup, store
from bot.endurance.storage.tables import RunRow, TribeRow
from bot.endurance.views.event import Tribe
from bot.endurance.views.notices import BOARD
from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction

MOST_TRIBES = 25


async def add(runtime: Runtime, guild_id: int, name: str, role_id: int | None) -> Tribe:
    """Add a tribe, bring back a removed one, or change the role of one that is here."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await ensure(tx, guild_id, name)
        row.role_id = role_id
        await _redraw(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def rename(runtime: Runtime, guild_id: int, tribe: str, name: str) -> Tribe:
    """Rename a tribe, in past events too."""
    name = names.checked(name, "A tribe's name")
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await lookup.tribe(tx, guild_id, tribe)
        if await _named(tx, guild_id, name) not in (None, row):
            raise Refusal(f"Another tribe, present or past, is called {name}. Choose a different name.")
        row.name, row.name_key = name, names.key(name)
        await _redraw(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def remove(runtime: Runtime, guild_id: int, tribe: str) -> Tribe:
    """Take no more runs for a tribe. Those it has, and its wins, stay."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await lookup.tribe(tx, guild_id, tribe)
        if await tx.scalar(select(exists().where(RunRow.tribe_id == row.id))):
            row.removed = True
        else:
            await tx.execute(delete(TribeRow).where(TribeRow.id == row.id))
        await _redraw(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def ensure(tx: Transaction, guild_id: int, name: str) -> TribeRow:
    """Return the tribe of this name, adding it or bringing it back if need be. The server must be locked."""
    name = names.checked(name, "A tribe's name")
    row = await _named(tx, guild_id, name)
    if row and not row.removed:
        return row
    if len(await lookup.tribes(tx, guild_id)) >= MOST_TRIBES:
        raise Refusal(f"A server can have {MOST_TRIBES} tribes at most. Make room with /endurance-admin tribe remove.")
    row = row or TribeRow(guild_id=guild_id, name=name, name_key=names.key(name), role_id=None)
    row.removed = False
    tx.add(row)
    return row


async def _named(tx: Transaction, guild_id: int, name: str) -> TribeRow | None:
    return await tx.scalar(select(TribeRow).where(TribeRow.guild_id == guild_id, TribeRow.name_key == names.key(name)))


async def _redraw(tx: Transaction, guild_id: int) -> None:
    await boards.touch(tx, BOARD, [event.id for event in await lookup.events(tx, guild_id)])
