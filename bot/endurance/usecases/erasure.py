"""Endurance's part of /forget-me."""

from sqlalchemy import delete, select, union, update

from bot import dice
from bot.delivery import boards
from bot.endurance.rules import run_log
from bot.endurance.storage import store
from bot.endurance.storage.tables import DecisionRow, EventRow, LedgerLineRow, PortraitRow, PostRow, RunRow, SeasonRow
from bot.endurance.usecases import cards, seasons, winners
from bot.endurance.views.notices import BOARD
from bot.endurance.views.run import DecisionKind
from bot.storage.runtime import Transaction

ERASED = "(erased)"


async def forget(tx: Transaction, user_id: int) -> None:
    """Erase a person's names, posts, portraits and account from every server.

    Their runs keep their dice, their credit for posts and their `person`, so every table stays as it was. Nobody
    could move an unfinished run afterwards, so it stops where it stands, as it would have at the close.
    Nobody could write what they owe either, so no result waits for it any longer.
    """
    await _lock_servers(tx, user_id)
    await tx.execute(update(EventRow).where(EventRow.host_id == user_id).values(host_id=None))
    stored_runs = await store.lock_where(tx, RunRow.player_id == user_id)
    for stored in stored_runs:
        if not stored.log.run.ended:
            stored.log = run_log.halt(stored.log, stored.key, dice.DEADLINE_NONCE)
        stored.player = "a forgotten player"
        await store.rename(tx, stored.id, f"Forgotten runner {stored.id}")
    await store.save(tx, stored_runs)
    await tx.execute(
        update(RunRow).where(RunRow.player_id == user_id).values(player_id=None, entry=None, portrait_id=None)
    )
    await tx.execute(delete(PortraitRow).where(PortraitRow.player_id == user_id))

    run_ids = [stored.id for stored in stored_runs]
    await tx.execute(delete(PostRow).where(PostRow.run_id.in_(run_ids)))
    # A steward's reason may well name the player, and a renaming names their kin.
    about_them = update(DecisionRow).where(DecisionRow.run_id.in_(run_ids))
    await tx.execute(about_them.values(reason=ERASED))
    await tx.execute(about_them.where(DecisionRow.action == DecisionKind.RENAMED.value).values(before="", after=""))
    await tx.execute(
        update(DecisionRow).where(DecisionRow.steward_id == user_id).values(steward_id=None, reason=ERASED)
    )
    await cards.redraw(tx, run_ids)
    await seasons.forget(tx, user_id)
    for event_id in sorted({stored.event_id for stored in stored_runs if stored.card().owed}):
        await winners.review(tx, await tx.get_one(EventRow, event_id))
    await boards.touch(tx, BOARD, {stored.event_id for stored in stored_runs})


async def _lock_servers(tx: Transaction, user_id: int) -> None:
    in_ledger = (LedgerLineRow.writer_id == user_id) | (LedgerLineRow.striker_id == user_id)
    servers = union(
        select(RunRow.guild_id).where(RunRow.player_id == user_id),
        select(SeasonRow.guild_id).join(LedgerLineRow).where(in_ledger),
    )
    for guild_id in sorted(await tx.scalars(servers)):
        await store.lock_server(tx, guild_id)
