from sqlalchemy import select

from bot.app import restoring
from bot.storage import backups
from bot.storage.tables import QueuedNotice


async def restore(runtime, notice_class):
    """Start the bot as if this database had just been restored, and return its last post of this kind."""
    await backups.mark_restored(runtime.db)
    await restoring.resume(runtime)
    posts = select(QueuedNotice.payload).where(QueuedNotice.kind == notice_class.kind, ~QueuedNotice.is_dm)
    async with runtime.reading() as tx:
        payload = await tx.scalar(posts.order_by(QueuedNotice.id.desc()))
    return payload and notice_class.model_validate_json(payload)
