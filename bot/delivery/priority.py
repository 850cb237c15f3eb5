"""Decides which notices go next: each address in order, servers in turn, and first what someone is waiting for."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import Boolean, bindparam, case, func, select

from bot.delivery import pauses
from bot.storage.runtime import Transaction
from bot.storage.tables import Base, QueuedNotice

LONGEST_PAUSE = timedelta(seconds=60)
"""Keeps retries inside the few minutes for which Discord remembers a nonce."""
PLACES, PLACES_IF_IT_CAN_WAIT = 20, 10
"""How many of one server's notices are sent at once. Those that can wait always leave room for the rest."""

_outbox = Base.metadata.tables[QueuedNotice.__tablename__]
_IS_FIRST_AT_ITS_ADDRESS = _outbox.c.id.in_(
    select(func.min(_outbox.c.id)).where(_outbox.c.due_at.is_not(None)).group_by(_outbox.c.address).correlate(None)
)
_IS_DUE = pauses.is_over_in_sql(_outbox.c.due_at)
_IS_BEING_SENT = _outbox.c.id.in_(bindparam("sending", expanding=True))
_MAY_GO = ~_outbox.c.is_dm | bindparam("with_dms", type_=Boolean)
_CAN_WAIT = _outbox.c.kind.in_(bindparam("can_wait", expanding=True))
_PLACE_IN_ITS_SERVER = func.row_number().over(
    partition_by=func.coalesce(_outbox.c.guild_id, _outbox.c.address),
    order_by=[_IS_BEING_SENT.desc(), _CAN_WAIT, _outbox.c.id],
)
_line = (
    select(_outbox.c.id, _CAN_WAIT.label("can_wait"), _PLACE_IN_ITS_SERVER.label("place"))
    .where(_IS_FIRST_AT_ITS_ADDRESS, _MAY_GO, _IS_DUE | _IS_BEING_SENT)
    .subquery()
)
_NEXT = (
    select(_line.c.id)
    .where(_line.c.id.not_in(bindparam("sending", expanding=True)))
    .where(_line.c.place <= case((_line.c.can_wait, PLACES_IF_IT_CAN_WAIT), else_=PLACES))
    .order_by(_line.c.can_wait, _line.c.place, _line.c.id)
    .limit(bindparam("room"))
)
_NEXT_DUE = select(func.min(_outbox.c.due_at)).where(_IS_FIRST_AT_ITS_ADDRESS, ~_IS_DUE, ~_IS_BEING_SENT)


async def next_to_send(
    tx: Transaction, sending: Collection[int], room: int, kinds_that_can_wait: Collection[str], *, with_dms: bool
) -> tuple[list[int], datetime | None]:
    """Return the ids of up to `room` notices that are due, best first, and when another falls due."""
    values = {**pauses.parameters(tx.now, LONGEST_PAUSE), "sending": list(sending)}
    chosen = await tx.scalars(
        _NEXT, values | {"room": room, "can_wait": list(kinds_that_can_wait), "with_dms": with_dms}
    )
    return list(chosen), await tx.scalar(_NEXT_DUE, values)
