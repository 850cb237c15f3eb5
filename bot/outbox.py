"""The outbox as its courier sees it: lease the next letter for each address, then record what became of it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, delete, exists, func, select, update

from bot.errors import Refusal
from bot.notices import Notice
from bot.runtime import Chore, Runtime, Transaction
from bot.tables import Base, DmChannel, Letter

LEASE = timedelta(seconds=15)
LONGEST_PAUSE = timedelta(seconds=60)
"""Keeps retries inside the few minutes for which Discord remembers a nonce."""

# Every risk and finish passes through these, so they are built once.
_letters = Base.metadata.tables[Letter.__tablename__]
_THESE = _letters.c.id.in_(bindparam("ids", expanding=True))
# Only the oldest waiting letter of each address can be leased, which keeps each address in order.
_OLDEST = select(func.min(_letters.c.id)).where(_letters.c.due_at.is_not(None)).group_by(_letters.c.address)
_LINE = (
    select(_letters.c.id, _letters.c.due_at)
    .where(_letters.c.id.in_(_OLDEST))
    .order_by(_letters.c.due_at)
    .limit(bindparam("most"))
)
# Asking about due_at again settles which of two processes gets a letter.
_TAKE = update(_letters).where(_THESE, _letters.c.due_at <= bindparam("now")).returning(_letters)
_DELETE = delete(_letters).where(_THESE)
_REACHED = (
    update(_letters)
    .where(_letters.c.address.in_(bindparam("addresses", expanding=True)), _letters.c.host_knows)
    .values(host_knows=False)
)


class Obstacle(StrEnum):
    """Why Discord will not take a letter, however often we try."""

    DMS_CLOSED = "dms_closed"
    CHANNEL_GONE = "channel_gone"
    NO_PERMISSION = "no_permission"
    REJECTED = "rejected"


class Undelivered(Notice):
    """Tells a host that a person or channel cannot be reached."""

    kind = "undelivered"
    address: int
    is_dm: bool
    obstacle: Obstacle


@dataclass(slots=True)
class Parcel:
    """A leased letter. The courier fills in its progress and hands it back."""

    id: int
    address: int
    is_dm: bool
    kind: str
    payload: str = field(repr=False)
    nonce: str
    attempts: int
    pages_sent: int
    leased_until: datetime
    channel_id: int | None
    """None for a DM whose channel has yet to be opened."""
    opened_channel: bool = False
    delivered: bool = False
    obstacle: Obstacle | None = None
    retry_after: timedelta | None = None


@dataclass(frozen=True, slots=True)
class Round:
    """The letters just leased, and when another may fall due."""

    parcels: list[Parcel]
    next_due: datetime | None


async def exchange(runtime: Runtime, returned: Sequence[Parcel], in_hand: Mapping[int, Parcel], room: int) -> Round:
    """Record the returned parcels, renew the leases still in hand and lease up to `room` more, in one commit."""
    async with runtime.transaction() as tx:
        await _record(tx, returned)
        renewed = [parcel for parcel in in_hand.values() if parcel.leased_until - tx.now <= LEASE * 2 / 3]
        for parcel in renewed:
            await _save(tx, parcel, due_at=tx.now + LEASE)
        leased = await _lease(tx, in_hand.keys(), room)
    for parcel in renewed:
        parcel.leased_until = tx.now + LEASE
    return leased


async def resend(runtime: Runtime, host_id: int, channel_id: int) -> int:
    """Queue again, in their first order, the host's posts that a channel refused. Return how many."""
    async with runtime.transaction() as tx:
        again = (
            update(Letter).where(_refused(channel_id, host_id)).values(due_at=tx.now, obstacle=None, host_knows=False)
        )
        queued = (await tx.scalars(again.returning(Letter.id))).all()
        if not queued:
            raise Refusal("Nothing is waiting to be sent there any more.")
        tx.chores.add(Chore.DELIVERY)
        return len(queued)


async def unreachable(tx: Transaction, user_ids: Collection[int]) -> set[int]:
    """Return those of these people whose last DM bounced."""
    bounced = select(Letter.address).where(Letter.address.in_(user_ids), Letter.obstacle == Obstacle.DMS_CLOSED)
    return set(await tx.scalars(bounced.where(Letter.host_knows).distinct()))


async def count_refused(tx: Transaction, channel_id: int, host_id: int | None) -> int:
    """Count the host's posts that `resend` would queue again."""
    return await tx.scalar(select(func.count()).where(_refused(channel_id, host_id))) or 0


async def change_host(tx: Transaction, channel_id: int, former: int | None, host_id: int) -> None:
    """Make someone else answerable for the posts that have yet to arrive in a channel."""
    await tx.execute(
        update(Letter).where(Letter.address == channel_id, Letter.host_id == former).values(host_id=host_id)
    )


async def remember_dm_channel(tx: Transaction, user_id: int, channel_id: int) -> None:
    """Note where a person's DMs are."""
    await tx.execute(tx.upsert(DmChannel).values(user_id=user_id, channel_id=channel_id).on_conflict_do_nothing())


def _refused(channel_id: int, host_id: int | None) -> ColumnElement[bool]:
    return (Letter.address == channel_id) & (Letter.host_id == host_id) & Letter.due_at.is_(None)


async def _lease(tx: Transaction, in_hand: Collection[int], room: int) -> Round:
    rows = await tx.execute(_LINE, {"most": room + len(in_hand) + 1})
    waiting = {id_: due_at for id_, due_at in rows if due_at and id_ not in in_hand}
    due = [id_ for id_, due_at in waiting.items() if due_at <= tx.now][:room]
    next_due = min((due_at for due_at in waiting.values() if due_at > tx.now), default=None)
    if not due:
        return Round([], next_due)

    letters = (await tx.execute(_TAKE, {"ids": due, "now": tx.now, "due_at": tx.now + LEASE})).all()
    channels = {letter.address: letter.address for letter in letters if not letter.is_dm}
    if people := [letter.address for letter in letters if letter.is_dm]:
        known = await tx.scalars(select(DmChannel).where(DmChannel.user_id.in_(people)))
        channels |= {dm.user_id: dm.channel_id for dm in known}
    return Round([_parcel(letter, channels.get(letter.address), tx.now + LEASE) for letter in letters], next_due)


def _parcel(letter: Row[*tuple[Any, ...]], channel_id: int | None, leased_until: datetime) -> Parcel:
    return Parcel(
        id=letter.id,
        address=letter.address,
        is_dm=letter.is_dm,
        kind=letter.kind,
        payload=letter.payload,
        nonce=letter.nonce,
        attempts=letter.attempts,
        pages_sent=letter.pages_sent,
        leased_until=leased_until,
        channel_id=channel_id,
    )


async def _record(tx: Transaction, returned: Sequence[Parcel]) -> None:
    if delivered := [parcel for parcel in returned if parcel.delivered]:
        await tx.execute(_DELETE, {"ids": [parcel.id for parcel in delivered]})
        # These addresses can be reached again, so the next refusal there is news to the host.
        await tx.execute(_REACHED, {"addresses": [parcel.address for parcel in delivered]})
    for parcel in returned:
        if parcel.opened_channel and parcel.channel_id:
            await remember_dm_channel(tx, parcel.address, parcel.channel_id)
        if parcel.obstacle:
            await _set_aside(tx, parcel, parcel.obstacle)
        elif not parcel.delivered:
            back_off = min(timedelta(seconds=2 ** min(parcel.attempts, 10)), LONGEST_PAUSE)
            pause = back_off if parcel.retry_after is None else parcel.retry_after
            await _save(tx, parcel, due_at=tx.now + pause, attempts=parcel.attempts + 1)


async def _save(tx: Transaction, parcel: Parcel, **changes: object) -> None:
    await tx.execute(update(Letter).where(Letter.id == parcel.id).values(pages_sent=parcel.pages_sent, **changes))


async def _set_aside(tx: Transaction, parcel: Parcel, obstacle: Obstacle) -> None:
    """Keep a refused letter out of the queue, and tell its host unless they know of this obstacle already."""
    letter = await tx.get(Letter, parcel.id)
    if letter is None:  # erased while it was being sent
        return
    same = (Letter.address == letter.address) & (Letter.host_id == letter.host_id) & (Letter.obstacle == obstacle)
    known = await tx.scalar(select(exists().where(same, Letter.host_knows)))
    if letter.host_id and letter.host_id != letter.address and not known:
        news = Undelivered(address=letter.address, is_dm=letter.is_dm, obstacle=obstacle)
        tx.dm(news, guild_id=letter.guild_id, user_id=letter.host_id, about_id=letter.address if letter.is_dm else None)
    await _save(tx, parcel, due_at=None, obstacle=obstacle, host_knows=True)
