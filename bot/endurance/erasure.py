"""Endurance's part of /forget-me."""

from sqlalchemy import delete, update

from bot import boards, dice
from bot.endurance import log, names, store
from bot.endurance.notices import BOARD
from bot.endurance.tables import DecisionRow, EventRow, PostRow, RunRow
from bot.endurance.views import Action
from bot.runtime import Transaction

ERASED = "(erased)"


async def forget(tx: Transaction, user_id: int) -> None:
    """Erase a person's names, posts and account from every server.

    Their runs keep their dice, their credit for posts and their `person`, so every table stays as it was. Nobody
    could move an unfinished run afterwards, so it stops where it stands, as it would have at the close.
    """
    await tx.execute(update(EventRow).where(EventRow.host_id == user_id).values(host_id=None))
    entries = await store.lock_where(tx, RunRow.player_id == user_id)
    for entry in entries:
        entry.log = log.halt(entry.log, entry.key, dice.DEADLINE_NONCE)
        kin = f"Forgotten runner {entry.id}"
        nobody = {"player_id": None, "player": "a forgotten player", "kin": kin, "kin_key": names.key(kin)}
        await tx.execute(update(RunRow).where(RunRow.id == entry.id).values(nobody))
    await store.save(tx, entries)

    run_ids = [entry.id for entry in entries]
    await tx.execute(delete(PostRow).where(PostRow.run_id.in_(run_ids)))
    # A steward's reason may well name the player, and a renaming names their kin.
    about_them = update(DecisionRow).where(DecisionRow.run_id.in_(run_ids))
    await tx.execute(about_them.values(reason=ERASED))
    await tx.execute(about_them.where(DecisionRow.action == Action.RENAMED.value).values(before="", after=""))
    await tx.execute(
        update(DecisionRow).where(DecisionRow.steward_id == user_id).values(steward_id=None, reason=ERASED)
    )
    await boards.touch(tx, BOARD, {entry.event_id for entry in entries})
