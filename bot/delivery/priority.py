"""Decides which notices go next: each address in order, servers in turn, and first what someone is waiting for.

Only each address's first notice is read, so the cost does not depend on how many wait behind it.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select

from bot.delivery import merging, pauses
from bot.notices import Notice
from bot.storage.runtime import Transaction
from bot.storage.tables import Base, QueuedNotice, distinct_values

LONGEST_PAUSE = timedelta(seconds=60)
"""Keeps retries inside the few minutes for which Discord remembers a nonce."""
PLACES, PLACES_IF_IT_CAN_WAIT = 20, 10
"""How many of one server's notices are sent at once. Those that can wait always leave room for the rest."""

_outbox = Base.metadata.tables[QueuedNotice.__tablename__]
IS_DUE = case(
    (_outbox.c.obstacle.is_(None), pauses.is_over_in_sql(_outbox.c.due_at)),
    else_=_outbox.c.due_at <= bindparam("now"),  # a DM that Discord has stopped pauses for longer
)

_waiting = _outbox.alias("waiting")
_addresses = distinct_values(_waiting.c.address, _waiting.c.due_at.is_not(None), name="addresses")
_OLDEST = (
    select(_waiting.c.id)
    .where(_waiting.c.address == _addresses.c.value, _waiting.c.due_at.is_not(None))
    .where(_waiting.c.id.not_in(bindparam("finished", expanding=True)))
    .order_by(_waiting.c.id)
    .limit(1)
)
_OLDEST_BUT_CHATTER = _OLDEST.where(_waiting.c.kind.not_in(bindparam("chatter", expanding=True)))
_FIRSTS = select(func.coalesce(_OLDEST_BUT_CHATTER.scalar_subquery(), _OLDEST.scalar_subquery())).select_from(
    _addresses
)

_IS_BEING_SENT = _outbox.c.id.in_(bindparam("sending", expanding=True))
_IS_FOR_LATER = ~IS_DUE & ~_IS_BEING_SENT
_CAN_WAIT = _outbox.c.kind.in_(bindparam("can_wait", expanding=True))
_PLACE_IN_ITS_SERVER = func.row_number().over(
    partition_by=func.coalesce(_outbox.c.guild_id, _outbox.c.address),
    order_by=[_IS_FOR_LATER, _IS_BEING_SENT.desc(), _CAN_WAIT, _outbox.c.id],
)
_line = (
    select(
        _outbox.c.id,
        _outbox.c.kind,
        _outbox.c.due_at,
        _IS_FOR_LATER.label("is_for_later"),
        _CAN_WAIT.label("can_wait"),
        _PLACE_IN_ITS_SERVER.label("place"),
    )
    .where(_outbox.c.id.in_(_FIRSTS))
    .subquery()
)
_HAS_A_PLACE = _line.c.place <= case((_line.c.can_wait, PLACES_IF_IT_CAN_WAIT), else_=PLACES)
_MAY_GO = ~_line.c.is_for_later & _HAS_A_PLACE & _line.c.id.not_in(bindparam("sending", expanding=True))
_NEXT = (
    select(_line.c.id, _line.c.kind, _MAY_GO, func.min(case((_line.c.is_for_later, _line.c.due_at))).over())
    .order_by(_MAY_GO.desc(), _line.c.can_wait, _line.c.place, _line.c.id)
    .limit(bindparam("limit"))
)


class NextToSend(NamedTuple):
    kinds: dict[int, str]
    """By id, the notices that are due, best first."""
    next_due: datetime | None


async def next_to_send(tx: Transaction, sending: Collection[int], finished: Collection[int], room: int) -> NextToSend:
    """Choose up to `room` notices, as if the `finished` ones were out of the queue already."""
    values = {
        **pauses.parameters(tx.now, LONGEST_PAUSE),
        "sending": list(sending),
        "finished": list(finished),
        "can_wait": [kind for kind, notice in Notice.by_kind.items() if notice.can_wait],
        "chatter": merging.chatter_kinds(),
        "limit": room + 1,  # every row tells when the next falls due
    }
    rows = (await tx.execute(_NEXT, values)).all()
    return NextToSend({id_: kind for id_, kind, may_go, _ in rows[:room] if may_go}, rows[0][-1] if rows else None)
