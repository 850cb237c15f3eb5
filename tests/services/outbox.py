"""Reads what a use case queued."""

from sqlalchemy import select

from bot.storage.tables import QueuedNotice


async def queued(runtime, notice, to=None):
    """Return the waiting notices of one class, oldest first, for one address or all."""
    async with runtime.reading() as tx:
        rows = await tx.scalars(select(QueuedNotice).where(QueuedNotice.kind == notice.kind).order_by(QueuedNotice.id))
        return [notice.model_validate_json(row.payload) for row in rows if to in (None, row.address)]
