"""Forgets a person who asks for it, a game at a time, so that everyone else can play on meanwhile."""

from datetime import timedelta

from sqlalchemy import delete, update

from bot.delivery.deadlines import Deadline
from bot.endurance.usecases import erasure as endurance
from bot.errors import NotSaved, Refusal
from bot.language import Text
from bot.storage.runtime import Job, Runtime, Transaction
from bot.storage.tables import DmChannel, Erasure, QueuedNotice
from bot.survival.usecases import erasure as survival

RESUME_AFTER = timedelta(seconds=30)
INTERRUPTED = Text(
    "I have begun to forget you, but the database is not available right now. I will finish as soon as it is."
)


async def refuse_if_playing(runtime: Runtime, user_id: int) -> None:
    """Refuse up front someone whom `forget` would refuse."""
    async with runtime.reading() as tx:
        await survival.refuse_if_playing(tx, user_id)


async def forget(runtime: Runtime, user_id: int) -> None:
    """Erase a person's texts and identity in every server. Other people's results stay.

    The request is stored first, so the deadline worker finishes an erasure that is interrupted.
    """
    async with runtime.transaction() as tx:
        await survival.refuse_if_playing(tx, user_id)
        anew = {"due_at": tx.now + RESUME_AFTER, "last_game_id": None}
        request = tx.upsert(Erasure).values(user_id=user_id, **anew)
        await tx.execute(request.on_conflict_do_update(index_elements=[Erasure.user_id], set_=anew))
        await _drop_notices(tx, user_id)
        tx.jobs.add(Job.DEADLINES)
    try:
        while await _take_step(runtime, user_id):
            pass
        await refuse_if_playing(runtime, user_id)  # any game that started for them meanwhile was skipped
    except NotSaved:
        raise Refusal(INTERRUPTED) from None


async def _take_step(runtime: Runtime, user_id: int) -> bool:
    """Erase them from one more game or event, or else from all the rest. Return whether there is more to do."""
    async with runtime.transaction() as tx:
        if (erasure := await tx.get(Erasure, user_id, with_for_update=True)) is None:
            return False
        if game_id := await survival.forget_in_a_game(tx, user_id, before=erasure.last_game_id):
            erasure.last_game_id = game_id
        elif not await endurance.forget_in_an_event(tx, user_id):
            await survival.forget_the_rest(tx, user_id)
            await endurance.forget_the_rest(tx, user_id)
            await _drop_notices(tx, user_id)
            await tx.execute(delete(DmChannel).where(DmChannel.user_id == user_id))
            await tx.delete(erasure)
            return False
        # Erasing may itself have written to them or about them, by taking them out of a lobby.
        tx.notices = [addressed for addressed in tx.notices if user_id not in (addressed.address, addressed.about_id)]
        return True


async def _resume(runtime: Runtime, user_id: int) -> None:
    await _take_step(runtime, user_id)


async def _drop_notices(tx: Transaction, user_id: int) -> None:
    await tx.execute(delete(QueuedNotice).where((QueuedNotice.address == user_id) | (QueuedNotice.about_id == user_id)))
    await tx.execute(update(QueuedNotice).where(QueuedNotice.host_id == user_id).values(host_id=None))


ERASURE_DEADLINE = Deadline(Erasure.user_id, Erasure.due_at, _resume)
"""An erasure stays due until its last step, so the deadline worker takes one step on each pass."""
