"""Replaces an event's keys and its runs', and puts the old and the new into records."""

from collections.abc import Callable

from sqlalchemy import func, select

from bot import dice
from bot.dice import OldKey
from bot.endurance.rules import record
from bot.endurance.rules.record import Record
from bot.endurance.storage import store
from bot.endurance.storage.store import StoredRun
from bot.endurance.storage.tables import EventRow, RunRow
from bot.storage import old_keys
from bot.storage.runtime import Transaction


async def renew(tx: Transaction, event: EventRow, new_key: Callable[[], bytes]) -> dict[int, bytes]:
    """Give an open event and its unfinished runs new keys, and return the runs' new keys by run id."""
    if event.key:
        last_run = await tx.scalar(select(func.max(RunRow.id)).where(RunRow.event_id == event.id)) or 0
        old, event.key = OldKey(event.key, until=last_run + 1), new_key()
        await old_keys.record(tx, event.guild_id, old, event.key)
    run_keys = {}
    for stored in await store.lock_where(tx, RunRow.event_id == event.id, RunRow.ended.is_(None)):
        key = run_keys[stored.id] = dice.entry_key(event.key, stored.entry) if event.key and stored.entry else new_key()
        await old_keys.record(tx, event.guild_id, OldKey(stored.key, until=stored.log.dice_rolled), key)
        await store.change_where(tx, RunRow.id == stored.id, key=key)
    return run_keys


async def record_of(tx: Transaction, stored: StoredRun, event: EventRow) -> Record:
    """Return a run's `Record`, with its present key and every key that a restore has replaced."""
    of_event = await old_keys.before(tx, event.key) if event.key else []
    since_its_start = [old.key for old in of_event if stored.id < old.until]
    written = record.write(
        stored.log,
        stored.key,
        stored.opening_nonce,
        old_keys=await old_keys.before(tx, stored.key),
        event_keys=[*since_its_start, event.key] if event.key else [],
        event_closed=event.closed_at is not None,
    )
    return written.model_copy(update={"began_after_restore": len(since_its_start) < len(of_event)})
