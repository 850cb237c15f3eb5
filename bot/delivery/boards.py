"""Boards: posted messages that are kept current. Changes that come close together share one edit."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, bindparam, delete, func, select, update

from bot.delivery import pauses
from bot.storage.runtime import Job, Runtime, Transaction
from bot.storage.tables import Base, BoardRow

LEASE = timedelta(seconds=15)
AT_ONCE = 20
REPLACED = "replaced"
"""The kind of a board that has yet to say where it has moved. Its subject is the message that took its place."""

_boards = Base.metadata.tables[BoardRow.__tablename__]
_OF_SUBJECTS = (
    select(_boards.c.id)
    .where(_boards.c.kind == bindparam("of_kind"), _boards.c.subject_id.in_(bindparam("subjects", expanding=True)))
    .order_by(_boards.c.id)  # everyone locks boards in this order, so nobody deadlocks
    .with_for_update()
)
_TOUCH = (
    update(_boards)
    .where(_boards.c.id.in_(_OF_SUBJECTS))
    .values(changes=_boards.c.changes + 1)
    .returning(_boards.c.changes)
)
_REDRAWN = (
    update(_boards)
    .where(_boards.c.id == bindparam("board"), _boards.c.changes >= bindparam("shown"))
    .values(changes=_boards.c.changes - bindparam("shown"))
)


@dataclass(frozen=True, slots=True)
class PostedBoard:
    """A board: the message, and the event or game that it shows."""

    kind: str
    subject_id: int
    guild_id: int
    channel_id: int
    message_id: int

    def link_to(self, message_id: int) -> str:
        """Return the address of a message in the board's channel."""
        return f"https://discord.com/channels/{self.guild_id}/{self.channel_id}/{message_id}"


@dataclass(frozen=True, slots=True)
class LeasedBoard:
    """A board leased for redrawing, with the count of changes that the drawing will cover."""

    id: int
    posted: PostedBoard
    changes: int


async def keep_current(runtime: Runtime, posted: PostedBoard) -> None:
    """Keep this message current, in place of any older board of its subject in that channel.

    The older one is drawn once more, as a link to this one.
    """
    async with runtime.transaction() as tx:
        older = update(BoardRow).where(_same_place(posted), BoardRow.message_id != posted.message_id)
        await tx.execute(
            older.values(
                kind=REPLACED, subject_id=posted.message_id, changes=BoardRow.changes + 1, resting_until=tx.now
            )
        )
        # It starts one change behind, since its subject may have moved on while it was being posted.
        row = tx.upsert(BoardRow).values(
            kind=posted.kind,
            subject_id=posted.subject_id,
            guild_id=posted.guild_id,
            channel_id=posted.channel_id,
            message_id=posted.message_id,
            changes=1,
            resting_until=tx.now,
        )
        await tx.execute(row.on_conflict_do_nothing())
        tx.jobs.add(Job.BOARDS)


async def older_message(runtime: Runtime, posted: PostedBoard) -> int | None:
    """Return the id of the message whose place this one would take."""
    async with runtime.reading() as tx:
        return await tx.scalar(select(BoardRow.message_id).where(_same_place(posted)))


async def touch(tx: Transaction, kind: str, subject_ids: Collection[int]) -> None:
    """Note that these subjects have changed, so that their boards are redrawn after the commit."""
    changes = (await tx.scalars(_TOUCH, {"of_kind": kind, "subjects": list(subject_ids)})).all()
    if 1 in changes:  # the worker knows of a board that was behind already
        tx.jobs.add(Job.BOARDS)


async def lease(
    runtime: Runtime, *, drawing: Collection[int] = (), skip: Collection[int] = ()
) -> tuple[list[LeasedBoard], datetime | None]:
    """Lease outdated boards that have rested, and renew the leases of those being drawn. Also say when to ask again."""
    async with runtime.transaction() as tx:
        if drawing:
            unlocked = select(BoardRow.id).where(BoardRow.id.in_(drawing)).with_for_update(skip_locked=True)
            await tx.execute(update(_boards).where(_boards.c.id.in_(unlocked)).values(resting_until=tx.now + LEASE))
        waiting = (BoardRow.changes > 0) & BoardRow.id.not_in([*drawing, *skip])
        has_rested = pauses.is_over_in_sql(BoardRow.resting_until)
        moments = pauses.parameters(tx.now, max(LEASE, runtime.board_rest))
        rested = select(BoardRow).where(waiting, has_rested).order_by(BoardRow.resting_until)
        room = max(AT_ONCE - len(drawing), 0)
        boards = (await tx.scalars(rested.limit(room).with_for_update(skip_locked=True), moments)).all()
        for board in boards:
            board.resting_until = tx.now + LEASE
        outdated = [
            LeasedBoard(b.id, PostedBoard(b.kind, b.subject_id, b.guild_id, b.channel_id, b.message_id), b.changes)
            for b in boards
        ]
        return outdated, await tx.scalar(select(func.min(BoardRow.resting_until)).where(waiting, ~has_rested), moments)


async def redrawn(runtime: Runtime, boards: Collection[LeasedBoard]) -> None:
    """Mark the leased changes as shown. Any made since are still to draw."""
    async with runtime.transaction() as tx:
        rested = tx.now + runtime.board_rest
        in_order = sorted(boards, key=lambda board: board.id)
        await tx.execute(_REDRAWN, [{"board": b.id, "shown": b.changes, "resting_until": rested} for b in in_order])
        if replaced := [board.id for board in boards if board.posted.kind == REPLACED]:
            await tx.execute(delete(BoardRow).where(BoardRow.id.in_(replaced)))


async def abandon(runtime: Runtime, board: LeasedBoard) -> None:
    """Stop keeping a board whose message or subject is gone."""
    async with runtime.transaction() as tx:
        await tx.execute(delete(BoardRow).where(BoardRow.id == board.id))


def _same_place(posted: PostedBoard) -> ColumnElement[bool]:
    return (
        (BoardRow.kind == posted.kind)
        & (BoardRow.subject_id == posted.subject_id)
        & (BoardRow.channel_id == posted.channel_id)
    )
