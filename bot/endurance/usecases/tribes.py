"""A server's tribes, which outlive its events."""

from collections.abc import Mapping

from sqlalchemy import delete, exists, select

from bot.delivery import boards
from bot.endurance.rules import lengths, names
from bot.endurance.storage import ledger, lookup, store
from bot.endurance.storage.tables import LedgerLineRow, RunRow, TribeRow
from bot.endurance.views.event import Tribe
from bot.endurance.views.notices import BOARD, RoleDeleted
from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction

MOST_TRIBES = 25


async def add(
    runtime: Runtime, guild_id: int, name: str, role_id: int | None, role_names: Mapping[int, str] | None = None
) -> Tribe:
    """Add a tribe, bring back a removed one, or change the role of one that is here."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await ensure(tx, guild_id, name, role_names)
        row.role_id = role_id or names.mentioned_role(name)
        await _redraw_tables(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def rename(runtime: Runtime, guild_id: int, tribe: str, name: str) -> Tribe:
    """Rename a tribe, in past events too."""
    name = names.checked(name, lengths.A_TRIBE_NAME)
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await lookup.tribe(tx, guild_id, tribe)
        others = [other for other in await _present_and_past(tx, guild_id) if other is not row]
        if names.mentioned_role(name):
            raise Refusal("A role's mention is not a name. Write the tribe's new name out.")
        if names.find(name, others, lambda other: other.name):
            raise Refusal("Another tribe, present or past, is called {name}. Choose a different name.", name=name)
        await store.rename_tribe(tx, row, name)
        await _redraw_tables(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def remove(runtime: Runtime, guild_id: int, tribe: str) -> Tribe:
    """Take no more runs for a tribe. Those it has, its wins and its points stay."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        row = await lookup.tribe(tx, guild_id, tribe)
        has_past = exists().where(RunRow.tribe_id == row.id) | exists().where(LedgerLineRow.tribe_id == row.id)
        if await tx.scalar(select(has_past)):
            row.removed = True
        else:
            await tx.execute(delete(TribeRow).where(TribeRow.id == row.id))
        await _redraw_tables(tx, guild_id)
        return Tribe(row.name, row.role_id)


async def ensure(tx: Transaction, guild_id: int, name: str, role_names: Mapping[int, str] | None = None) -> TribeRow:
    """Return the tribe of this name, adding it or bringing it back if need be. The server must be locked.

    A role's mention adds a tribe of the role's name, for the role's holders.
    """
    present = await lookup.tribes(tx, guild_id)
    if row := lookup.pick_tribe(present, name, role_names):
        return row
    if len(present) >= MOST_TRIBES:
        raise Refusal(
            "A server can have {most} tribes at most. Make room with /endurance-admin tribe remove.",
            most=MOST_TRIBES,
        )
    if role_id := names.mentioned_role(name):
        if not role_names or role_id not in role_names:
            raise Refusal("One of those roles is not in this server. Write the tribe's name instead.")
        name = role_names[role_id]
    name = names.checked(name, lengths.A_TRIBE_NAME)
    row = lookup.pick_tribe(await _present_and_past(tx, guild_id), name)
    row = row or TribeRow(guild_id=guild_id, name=name, name_key=names.key(name), role_id=None)
    row.removed, row.role_id = False, role_id or row.role_id
    tx.add(row)
    return row


async def drop_deleted_role(tx: Transaction, guild_id: int, tribe_id: int) -> None:
    """Open a tribe to everyone, since nobody can hold its role any more, and tell the open event's host."""
    row, event = await tx.get_one(TribeRow, tribe_id), await lookup.require_open_event(tx, guild_id)
    row.role_id = None
    notice = RoleDeleted(tribe=row.name, host_id=event.host_id)
    tx.post(notice, guild_id=guild_id, channel_id=event.channel_id, host_id=event.host_id, about_id=event.host_id)


async def _present_and_past(tx: Transaction, guild_id: int) -> list[TribeRow]:
    return list(await tx.scalars(select(TribeRow).where(TribeRow.guild_id == guild_id)))


async def _redraw_tables(tx: Transaction, guild_id: int) -> None:
    await boards.touch(tx, BOARD, [event.id for event in await lookup.events(tx, guild_id)])
    await ledger.redraw_all(tx, guild_id)
