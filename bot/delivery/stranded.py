"""Finds refused posts whose host cannot resend them, because the DM with the button to do so was refused too."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, exists, func, select, update

from bot.delivery.outbox import Obstacle, Undelivered
from bot.storage.runtime import Job, Runtime
from bot.storage.tables import QueuedNotice, Removal

_IS_REFUSED = QueuedNotice.due_at.is_(None)
_CAN_BE_SENT_AGAIN = _IS_REFUSED & ~QueuedNotice.is_dm & (QueuedNotice.obstacle != Obstacle.CHANNEL_GONE)
_IS_UNHEARD_WARNING = _IS_REFUSED & (QueuedNotice.kind == Undelivered.kind)
_MISSED_A_WARNING = select(exists().where(QueuedNotice.address == bindparam("host_id"), _IS_UNHEARD_WARNING))


async def of_host(runtime: Runtime, host_id: int) -> dict[int, int]:
    """Count, by channel, the refused posts of a host who could not be told of a refusal."""
    async with runtime.reading() as tx:
        if not await tx.scalar(_MISSED_A_WARNING, {"host_id": host_id}):
            return {}
        counts = select(QueuedNotice.address, func.count()).where(QueuedNotice.host_id == host_id, _CAN_BE_SENT_AGAIN)
        return dict((await tx.execute(counts.group_by(QueuedNotice.address))).all())


async def removed_servers(runtime: Runtime) -> set[int]:
    """Return the servers that had removed the bot when it last looked."""
    async with runtime.reading() as tx:
        return set(await tx.scalars(select(Removal.guild_id)))


async def resend_to_servers(runtime: Runtime, guild_ids: Collection[int]) -> None:
    """Queue again, in their first order, the posts refused in servers that have just added the bot."""
    async with runtime.transaction() as tx:
        there = QueuedNotice.guild_id.in_(guild_ids)
        again = update(QueuedNotice).where(there, _CAN_BE_SENT_AGAIN)
        await tx.execute(again.values(due_at=tx.now, obstacle=None, host_knows=False))
        await tx.execute(delete(QueuedNotice).where(there, _IS_UNHEARD_WARNING))
        tx.jobs.add(Job.DELIVERY)
