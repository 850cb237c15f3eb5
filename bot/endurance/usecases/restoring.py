"""What a restore means for the events that were open."""

from datetime import datetime

from sqlalchemy import func, select

from bot.delivery import boards
from bot.endurance.storage.tables import EventRow, RunRow
from bot.endurance.views.notices import BOARD
from bot.endurance.views.restored import EventWentBack
from bot.storage.runtime import Transaction


async def go_back(tx: Transaction, as_of: datetime | None) -> int:
    """Tell each open event's channel and host where it now stands. Return how many events that is."""
    events = (await tx.scalars(select(EventRow).where(EventRow.closed_at.is_(None)))).all()
    for event in events:
        runs = await tx.scalar(select(func.count()).where(RunRow.event_id == event.id)) or 0
        overdue = event.closes_at is not None and event.closes_at <= tx.now
        notice = EventWentBack(name=event.name, as_of=as_of, runs=runs, overdue=overdue)
        tx.post(notice, guild_id=event.guild_id, channel_id=event.channel_id, host_id=event.host_id)
        if event.host_id:
            tx.dm(notice, guild_id=event.guild_id, user_id=event.host_id)
        await boards.touch(tx, BOARD, [event.id])
    return len(events)
