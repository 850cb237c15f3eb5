"""Takes erased words out of the notices that are still waiting, so that none is sent after `/forget-me`."""

import contextlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from sqlalchemy import ColumnElement, bindparam, delete, select, update

from bot.notices import Notice
from bot.storage.runtime import Transaction
from bot.storage.tables import Base, QueuedNotice

N = TypeVar("N", bound=Notice)

_outbox = Base.metadata.tables[QueuedNotice.__tablename__]


class Unsent(NamedTuple):
    id: int
    kind: str
    payload: str

    def holds(self, texts: Collection[str]) -> bool:
        with contextlib.suppress(ValueError):
            return any(text in texts for text in texts_in(json.loads(self.payload)))
        return False


async def waiting(tx: Transaction, guild_id: int, which: ColumnElement[bool]) -> list[Unsent]:
    """Return some of a server's undelivered notices. Refused ones are among them."""
    theirs = select(QueuedNotice.id, QueuedNotice.kind, QueuedNotice.payload).filter_by(guild_id=guild_id).where(which)
    return [Unsent(*row) for row in await tx.execute(theirs)]


async def revise(tx: Transaction, notices: Iterable[Unsent], revised: Callable[[Notice], Notice | None]) -> None:
    """Replace each notice with what `revised` returns for it, or delete the notice if that is None."""
    changes = []
    for queued in notices:
        try:
            notice = Notice.by_kind[queued.kind].model_validate_json(queued.payload)
        except (KeyError, ValidationError):  # what cannot be read cannot be sent either
            continue
        if (new := revised(notice)) is None:
            await tx.execute(delete(QueuedNotice).where(QueuedNotice.id == queued.id))
        elif new != notice:
            changes.append({"notice": queued.id, "payload": new.model_dump_json()})
    if changes:
        await tx.execute(update(_outbox).where(_outbox.c.id == bindparam("notice")), changes)


def without(notice: N, erased: Collection[str], mark: str) -> N:
    """Return the notice with `mark` in each field, however deep, that holds one of the erased texts."""
    for text in {text for text in texts_in(notice.model_dump(mode="json")) if text in erased}:
        with contextlib.suppress(ValidationError):  # the erased text equals a fixed value, such as an enum's
            notice = notice.model_validate_json(json.dumps(_replaced(notice.model_dump(mode="json"), text, mark)))
    return notice


def texts_in(value: Any) -> Iterator[str]:
    """Yield every string in a JSON value, except its keys and the empty one."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)
    elif value and isinstance(value, str):
        yield value


def _replaced(value: Any, text: str, mark: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(part, text, mark) for key, part in value.items()}
    if isinstance(value, list):
        return [_replaced(part, text, mark) for part in value]
    return mark if value == text else value
