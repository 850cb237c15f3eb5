"""Merges the lines of talk that wait at one address into one notice, so that they cost one message."""

import contextlib
from collections.abc import Collection

from pydantic import ValidationError
from sqlalchemy import func, select

from bot.notices import Chatter, Notice
from bot.storage.runtime import Transaction
from bot.storage.tables import QueuedNotice

MOST_LINES = 9
"""As many embeds as one message is given."""


def chatter_kinds() -> list[str]:
    return [kind for kind, notice in Notice.by_kind.items() if issubclass(notice, Chatter)]


async def merge(tx: Transaction, first_ids: Collection[int]) -> None:
    """Merge into each of these notices the lines of talk that are queued after it for the same address.

    One that has been leased before is left alone: it may have arrived, and Discord would drop the rest as a repeat.
    """
    is_new = (QueuedNotice.due_at == QueuedNotice.queued_at) & QueuedNotice.kind.in_(chatter_kinds())
    addresses = select(QueuedNotice.address).where(QueuedNotice.id.in_(first_ids), is_new).correlate(None)
    place = func.row_number().over(partition_by=QueuedNotice.address, order_by=QueuedNotice.id).label("place")
    lines = select(QueuedNotice.id, place).where(QueuedNotice.address.in_(addresses), is_new).subquery()
    next_few = QueuedNotice.id.in_(select(lines.c.id).where(lines.c.place <= MOST_LINES))
    firsts: dict[int, QueuedNotice] = {}
    for row in await tx.scalars(
        select(QueuedNotice).where(next_few, is_new).order_by(QueuedNotice.id).with_for_update()
    ):
        if row.id in first_ids:
            firsts[row.address] = row
        elif (first := firsts.get(row.address)) and (both := _joined(first, row)):
            first.payload, first.about_id = both, first.about_id if first.about_id == row.about_id else None
            await tx.delete(row)
    await tx.flush()


def _joined(first: QueuedNotice, later: QueuedNotice) -> str | None:
    kind = Notice.by_kind[first.kind]
    with contextlib.suppress(ValidationError):  # what cannot be read is reported when it is sent
        if issubclass(kind, Chatter) and later.kind == first.kind:
            both = kind.model_validate_json(first.payload).followed_by(kind.model_validate_json(later.payload))
            return both.model_dump_json() if both else None
    return None
