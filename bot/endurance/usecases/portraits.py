"""A kin's picture. It is kept apart from the run, which holds only its id, so that a move never reads it."""

from sqlalchemy import delete, select, update

from bot.endurance.storage import lookup, store
from bot.endurance.storage.tables import PortraitRow, RunRow
from bot.endurance.views.caller import Caller
from bot.endurance.views.run import Card
from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction

SIDE = 256


async def of(runtime: Runtime, card: Card) -> bytes | None:
    """Return a run's portrait as a PNG, if it has one."""
    if card.portrait_id is None:
        return None
    async with runtime.reading() as tx:
        return await tx.scalar(select(PortraitRow.png).where(PortraitRow.id == card.portrait_id))


async def change(runtime: Runtime, caller: Caller, which: str | None, png: bytes | None) -> str:
    """Give one of the caller's kin a portrait, or remove theirs. Return the kin's name."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, caller.guild_id)
        stored = await lookup.own_run(tx, caller, which)
        if png:
            portrait_id = await for_kin(tx, caller, stored.kin, png)
            await tx.execute(update(RunRow).where(RunRow.id == stored.id).values(portrait_id=portrait_id))
        elif portrait_id := await for_kin(tx, caller, stored.kin, None):
            showing_it = (RunRow.player_id == caller.user_id) & (RunRow.portrait_id == portrait_id)
            await tx.execute(update(RunRow).where(showing_it).values(portrait_id=None))
            await tx.execute(delete(PortraitRow).where(PortraitRow.id == portrait_id))
        else:
            raise Refusal(f"{stored.kin} has no portrait. To add one, give the picture option.")
        return stored.kin


async def for_kin(tx: Transaction, caller: Caller, kin: str, png: bytes | None) -> int | None:
    """Return the id of the portrait that the caller's kin has in this server, after storing the new one if any."""
    portrait_id = await store.latest_portrait(tx, caller.guild_id, caller.user_id, kin)
    if png is None:
        return portrait_id
    row = await tx.merge(PortraitRow(id=portrait_id, guild_id=caller.guild_id, player_id=caller.user_id, png=png))
    await tx.flush()
    return row.id
