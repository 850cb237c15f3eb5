"""What every use case is given: transactions, the time and a source of keys."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession

from bot import dice, logs
from bot.db import Database, is_outage
from bot.errors import NotSaved
from bot.notices import Envelope, Notice, PublicNotice
from bot.tables import Base, Letter

log = logging.getLogger(__name__)

_QUEUE_LETTER = insert(Base.metadata.tables[Letter.__tablename__])


class Chore(Enum):
    """The background work that a commit can call for."""

    DELIVERY = auto()
    BOARDS = auto()
    DEADLINES = auto()
    HOUSEKEEPING = auto()


class Transaction(AsyncSession):
    """A session that knows its time, and the notices and chores that follow from its changes."""

    def __init__(self, engine: AsyncEngine, now: datetime) -> None:
        super().__init__(engine, expire_on_commit=False)
        self.now = now
        self.envelopes: list[Envelope] = []
        self.chores: set[Chore] = set()
        self.is_sqlite = engine.dialect.name == "sqlite"

    def post(
        self, notice: PublicNotice, *, guild_id: int, channel_id: int, host_id: int | None, about_id: int | None = None
    ) -> None:
        """Queue a post. `host_id` hears if it is refused, and `about_id` is the person whose words it carries."""
        self.envelopes.append(Envelope(notice, channel_id, False, guild_id, host_id, about_id))

    def dm(
        self,
        notice: Notice,
        *,
        guild_id: int | None,
        user_id: int,
        host_id: int | None = None,
        about_id: int | None = None,
    ) -> None:
        """Queue a DM, as `post` queues a post."""
        self.envelopes.append(Envelope(notice, user_id, True, guild_id, host_id, about_id))

    def upsert(self, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
        """Start an INSERT that can take an ON CONFLICT clause."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)


@dataclass
class Runtime:
    """The world outside the rules. Tests and the demo supply their own clock and keys."""

    db: Database
    clock: Callable[[], datetime]
    new_key: Callable[[], bytes] = dice.new_key
    reads_messages: bool = False
    """Whether the application has the Message Content intent."""
    board_rest: timedelta = timedelta(seconds=15)
    """The least time between two edits of a board."""
    wakers: dict[Chore, Callable[[], None]] = field(default_factory=dict)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commit the block's changes together with its notices, or neither. An outage raises `NotSaved`."""
        with _refusing_outages():
            async with Transaction(self.db.writer, self.clock()) as tx:
                yield tx
                if tx.envelopes:
                    await tx.execute(_QUEUE_LETTER, [envelope.as_row(tx.now) for envelope in tx.envelopes])
                    tx.chores.add(Chore.DELIVERY)
                await tx.commit()
        for chore in tx.chores & self.wakers.keys():
            self.wakers[chore]()

    @asynccontextmanager
    async def rehearsal(self) -> AsyncIterator[Transaction]:
        """Like `transaction`, but everything is undone at the end and nothing is sent."""
        with _refusing_outages():
            async with Transaction(self.db.writer, self.clock()) as tx:
                yield tx

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """Read one consistent snapshot without making any writer wait."""
        with _refusing_outages():
            async with Transaction(self.db.reader, self.clock()) as tx:
                yield tx


@contextmanager
def _refusing_outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_outage(error):
            raise
        log.warning("The database is not available: %s", logs.describe(getattr(error, "orig", None) or error))
        raise NotSaved from error
