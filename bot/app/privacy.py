"""Forgets a person who asks for it."""

from sqlalchemy import delete, update

from bot.endurance.usecases import erasure as endurance
from bot.storage.runtime import Runtime
from bot.storage.tables import DmChannel, QueuedNotice
from bot.survival.usecases import erasure as survival


async def refuse_if_playing(runtime: Runtime, user_id: int) -> None:
    """Refuse up front someone whom `forget` would refuse."""
    async with runtime.reading() as tx:
        await survival.refuse_if_playing(tx, user_id)


async def forget(runtime: Runtime, user_id: int) -> None:
    """Erase a person's texts and identity in every server, all or nothing. Other people's results stay."""
    async with runtime.transaction() as tx:
        await survival.forget(tx, user_id)
        await endurance.forget(tx, user_id)
        await tx.execute(
            delete(QueuedNotice).where((QueuedNotice.address == user_id) | (QueuedNotice.about_id == user_id))
        )
        await tx.execute(update(QueuedNotice).where(QueuedNotice.host_id == user_id).values(host_id=None))
        await tx.execute(delete(DmChannel).where(DmChannel.user_id == user_id))
        # Erasing may itself have written to them or about them, by taking them out of a lobby.
        tx.notices = [addressed for addressed in tx.notices if user_id not in (addressed.address, addressed.about_id)]
