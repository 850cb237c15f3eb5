"""Takes erased words out of the notices that are still waiting, so that none is sent after `/forget-me`."""

import contextlib
import json
from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from sqlalchemy import delete, select, update

from bot.notices import Notice
from bot.storage.runtime import Transaction
from bot.storage.tables import QueuedNotice

N = TypeVar("N", bound=Notice)


async def waiting(tx: Transaction, guild_id: int, kinds: str) -> dict[int, Notice]:
    """Return, by id, a server's undelivered notices whose kind starts with `kinds`. Refused ones are among them."""
    theirs = (QueuedNotice.guild_id == guild_id) & QueuedNotice.kind.startswith(kinds)
    notices = {}
    for queued in await tx.execute(select(QueuedNotice.id, QueuedNotice.kind, QueuedNotice.payload).where(theirs)):
        with contextlib.suppress(KeyError, ValidationError):  # what cannot be read cannot be sent either
            notices[queued.id] = Notice.by_kind[queued.kind].model_validate_json(queued.payload)
    return notices


async def revise(tx: Transaction, notices: dict[int, Notice], revised: Callable[[Notice], Notice | None]) -> None:
    """Put in each notice's place what `revised` makes of it, or drop it if that is nothing."""
    for notice_id, notice in notices.items():
        if (new := revised(notice)) is None:
            await tx.execute(delete(QueuedNotice).where(QueuedNotice.id == notice_id))
        elif new != notice:
            await tx.execute(update(QueuedNotice).filter_by(id=notice_id).values(payload=new.model_dump_json()))


def without(notice: N, erased: Collection[str], mark: str) -> N:
    """Return the notice with `mark` in each field, however deep, that holds one of the erased texts."""
    for text in {text for text in texts_in(notice.model_dump(mode="json")) if text in erased}:
        with contextlib.suppress(ValidationError):  # someone wrote just what is one of the bot's own stored words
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
