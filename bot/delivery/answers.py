"""Posts that are shown in an interaction's answer. They are also queued in the outbox, in case the answer fails."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, delete, update

from bot.storage.runtime import Runtime, Transaction
from bot.storage.tables import Base, QueuedNotice

ANSWER_DEADLINE = timedelta(seconds=3)
"""Discord takes no answer after this, so by then the channel shows for certain whether one arrived."""

_outbox = Base.metadata.tables[QueuedNotice.__tablename__]
_THEIR_POSTS = _outbox.c.address.in_(bindparam("channels", expanding=True)) & _outbox.c.interaction_id.in_(
    bindparam("interactions", expanding=True)
)
_DELETE = delete(_outbox).where(_THEIR_POSTS)
_RELEASE = update(_outbox).where(_THEIR_POSTS, _outbox.c.due_at.is_not(None))


class Answer(NamedTuple):
    """What became of an answer. One that is not `confirmed` may or may not have shown its posts."""

    interaction_id: int
    channel_id: int
    confirmed: bool


def leave_last_post_to(tx: Transaction, interaction_id: int) -> None:
    """Have the outbox hold back the post that was just queued, while this interaction's answer shows it."""
    tx.notices[-1] = replace(tx.notices[-1], interaction_id=interaction_id)


async def record(runtime: Runtime, answers: Collection[Answer]) -> None:
    """Delete the posts that these answers showed, and hand the others over to the outbox worker."""
    async with runtime.transaction() as tx:
        if confirmed := [answer for answer in answers if answer.confirmed]:
            await tx.execute(_DELETE, _values(confirmed))
        if doubtful := [answer for answer in answers if not answer.confirmed]:
            await tx.execute(_RELEASE.values(due_at=tx.now + ANSWER_DEADLINE), _values(doubtful))


async def leave_to_outbox(runtime: Runtime, answer: Answer) -> None:
    """Have the outbox send the posts that an answer is too late to show, and not look for them in the channel."""
    async with runtime.transaction() as tx:
        await tx.execute(_RELEASE.values(due_at=tx.now, interaction_id=None), _values([answer]))


def _values(answers: Collection[Answer]) -> dict[str, list[int]]:
    return {"channels": [a.channel_id for a in answers], "interactions": [a.interaction_id for a in answers]}
