"""Copies: the several messages that show one subject, such as a run's cards. They are boards of lower priority.

Each has a `layout`, which its feature writes and reads to know what else the message holds. `boards.touch` redraws
them all.
"""

from collections.abc import Collection, Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, insert, select, update

from bot.delivery.boards import RETIRED, PostedBoard
from bot.storage.runtime import Job, Transaction
from bot.storage.tables import Base, BoardRow

_boards = Base.metadata.tables[BoardRow.__tablename__]
_KEPT = select(_boards.c.subject_id, _boards.c.channel_id, _boards.c.layout, _boards.c.message_id).where(
    _boards.c.kind == bindparam("of_kind"), _boards.c.subject_id.in_(bindparam("subjects", expanding=True))
)
_RETIRE = (
    update(_boards)
    .where(_boards.c.kind == bindparam("of_kind"), _boards.c.subject_id == bindparam("subject"))
    .where(_boards.c.message_id == bindparam("message"))
    .values(kind=RETIRED, subject_id=_boards.c.message_id, changes=_boards.c.changes + 1)
)


async def keep_current(tx: Transaction, kind: str, copies: Sequence[PostedBoard], outdated: Collection[int]) -> None:
    """Keep these messages current. Those in `outdated` are behind already. Their subjects must be locked.

    An older copy with the same layout in the same channel loses its buttons, and is then left as it reads.
    """
    rows = await tx.execute(_KEPT, {"of_kind": kind, "subjects": [copy.subject_id for copy in copies]})
    in_place = {(row.subject_id, row.channel_id, row.layout): row.message_id for row in rows}
    known, new = set(in_place.values()), dict[int, dict[str, object]]()
    for copy in copies:
        if copy.message_id in known:
            continue
        known.add(copy.message_id)
        place = (copy.subject_id, copy.channel_id, copy.layout)
        older, in_place[place] = in_place.get(place), copy.message_id
        if older in new:
            new[older] |= {"kind": RETIRED, "subject_id": older, "changes": 1}
        elif older:
            await tx.execute(_RETIRE, {"of_kind": kind, "subject": copy.subject_id, "message": older})
        new[copy.message_id] = asdict(copy) | {"changes": int(copy.message_id in outdated), "resting_until": tx.now}
        if older or copy.message_id in outdated:
            tx.jobs.add(Job.BOARDS)
    if new:
        await tx.execute(insert(_boards), list(new.values()))


async def layouts(tx: Transaction, kind: str, subject_ids: Collection[int]) -> list[str]:
    """Return the layout of each message that is kept current for these subjects."""
    return [row.layout for row in await tx.execute(_KEPT, {"of_kind": kind, "subjects": list(subject_ids)})]
