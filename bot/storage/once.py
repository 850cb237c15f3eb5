"""Makes an interaction take effect only once, however often or to however many processes Discord delivers it.

The first transaction that its task commits also stores its id, so a repeat finds the id and changes nothing. Race
moves skip this: they are committed in batches by another task, and a run knows which ids it has answered.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakKeyDictionary

from sqlalchemy import bindparam, text
from sqlalchemy.ext.asyncio import AsyncSession

from bot.errors import NotSaved
from bot.storage.tables import Moment

_CLAIM = text("INSERT INTO handled_interactions VALUES (:id, :now) ON CONFLICT DO NOTHING RETURNING id").bindparams(
    bindparam("now", type_=Moment)
)
# By task, because a context variable would also pass to every task that this one starts.
_unclaimed: WeakKeyDictionary[asyncio.Task[object], int] = WeakKeyDictionary()


class Repeated(NotSaved):
    """This interaction has taken effect already. The task that handled it first also answers it."""


def answering(interaction_id: int) -> None:
    """Say which interaction the current task answers."""
    if task := asyncio.current_task():
        _unclaimed[task] = interaction_id


@asynccontextmanager
async def claiming(session: AsyncSession, now: datetime) -> AsyncIterator[None]:
    """Wrap a transaction and its commit. Raise `Repeated` if another has stored this task's interaction."""
    task = asyncio.current_task()
    if task is None or task not in _unclaimed:
        yield
        return
    if await session.scalar(_CLAIM, {"id": _unclaimed[task], "now": now}) is None:
        raise Repeated
    yield
    del _unclaimed[task]
