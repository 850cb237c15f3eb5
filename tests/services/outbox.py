"""Reads what a use case queued."""

from sqlalchemy import select

from bot.tables import Letter


async def queued(runtime, notice, to=None):
    """Return the waiting notices of one class, oldest first, for one address or all."""
    async with runtime.reading() as tx:
        letters = await tx.scalars(select(Letter).where(Letter.kind == notice.kind).order_by(Letter.id))
        return [notice.model_validate_json(letter.payload) for letter in letters if to in (None, letter.address)]
