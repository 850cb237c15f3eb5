"""What a restore means for the events that were open."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import func, select

from bot import dice
from bot.delivery import boards
from bot.endurance.storage import keys, ledger, store
from bot.endurance.storage.tables import EventRow, RunRow, SeasonRow
from bot.endurance.usecases import hosting
from bot.endurance.views.notices import BOARD, EventWentBack
from bot.storage.runtime import Transaction

LEAST_TIME_LEFT = timedelta(days=1)
"""For an event whose deadline passed after the backup, so that players can make the rolls that were lost."""


async def go_back(tx: Transaction, as_of: datetime | None, new_key: Callable[[], bytes]) -> int:
    """Give each open event new keys, and tell its channel and host where it stands. Return how many events that is."""
    is_open = EventRow.closed_at.is_(None)
    for guild_id in await tx.scalars(select(EventRow.guild_id).where(is_open).order_by(EventRow.guild_id)):
        await store.lock_server(tx, guild_id)
    events = (await tx.scalars(select(EventRow).where(is_open))).all()
    for event in events:
        overdue = event.closes_at is not None and event.closes_at <= tx.now
        if overdue and event.closes_at:
            hosting.schedule_close(tx, event, tx.now + max(LEAST_TIME_LEFT, event.closes_at - (as_of or tx.now)))
        run_keys = await keys.renew(tx, event, new_key)
        notice = EventWentBack(
            name=event.name,
            as_of=as_of,
            runs=await tx.scalar(select(func.count()).where(RunRow.event_id == event.id)) or 0,
            overdue=overdue,
            closes_at=event.closes_at,
            commitment=dice.commitment(event.key) if event.key else None,
            run_commitments=() if event.key else tuple((run, dice.commitment(key)) for run, key in run_keys.items()),
        )
        tx.post(notice, guild_id=event.guild_id, channel_id=event.channel_id, host_id=event.host_id)
        if event.host_id:
            for_host = notice.model_copy(update={"channel_id": event.channel_id})
            tx.dm(for_host, guild_id=event.guild_id, user_id=event.host_id)
    await boards.touch(tx, BOARD, [event.id for event in events])
    for guild_id in await tx.scalars(select(SeasonRow.guild_id).distinct()):
        await ledger.redraw_all(tx, guild_id)
    return len(events)
