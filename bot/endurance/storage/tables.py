"""Endurance's tables."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.tables import NEVER_REUSE_IDS, Base


class ServerRow(Base):
    """What hosts' and stewards' changes, new runs and posts lock, so that they happen one at a time in a server."""

    __tablename__ = "endurance_servers"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    theme: Mapped[str | None] = mapped_column(
        doc="The digest of the server's present theme. Empty for the default one."
    )


class ThemeRow(Base):
    """A theme that a server has, or that one of its events ran with."""

    __tablename__ = "endurance_themes"

    guild_id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    body: Mapped[str]


class PortraitRow(Base):
    """A kin's picture, shared by its runs in one server."""

    __tablename__ = "endurance_portraits"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    player_id: Mapped[int] = mapped_column(index=True)
    png: Mapped[bytes]


class TribeRow(Base):
    """A tribe. A removed one is kept for its results."""

    __tablename__ = "endurance_tribes"
    __table_args__ = (UniqueConstraint("guild_id", "name_key"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int]
    name: Mapped[str]
    name_key: Mapped[str]
    role_id: Mapped[int | None]
    removed: Mapped[bool] = mapped_column(default=False)


class SeasonRow(Base):
    __tablename__ = "endurance_seasons"
    __table_args__ = (
        Index(
            "uq_endurance_seasons_open",
            "guild_id",
            unique=True,
            sqlite_where=text("ended_at IS NULL"),
            postgresql_where=text("ended_at IS NULL"),
        ),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    channel_id: Mapped[int] = mapped_column(doc="Where it was started, and where its news goes.")
    name: Mapped[str]
    places: Mapped[list[int]] = mapped_column(JSON, doc="The points for first place, second place and so on.")
    ended_at: Mapped[datetime | None]


class EventRow(Base):
    __tablename__ = "endurance_events"
    __table_args__ = (
        Index(
            "uq_endurance_events_open",
            "guild_id",
            unique=True,
            sqlite_where=text("closed_at IS NULL"),
            postgresql_where=text("closed_at IS NULL"),
        ),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    channel_id: Mapped[int]
    host_id: Mapped[int | None] = mapped_column(index=True)
    name: Mapped[str]
    full_legs: Mapped[bool]
    rp_required: Mapped[bool]
    kin_per_player: Mapped[int]
    hints: Mapped[bool]
    salt: Mapped[bytes | None] = mapped_column(doc="Turns an account into a run's `person`. Erased at the close.")
    key: Mapped[bytes | None] = mapped_column(doc="Secret until the close. Empty if release 1.0 opened the event.")
    closes_at: Mapped[datetime | None]
    alarm_at: Mapped[datetime | None] = mapped_column(
        index=True, doc="When to give the deadline's warning and, after that, when to close."
    )
    clock_from: Mapped[datetime | None] = mapped_column(doc="No outage before this moves the deadline.")
    closed_at: Mapped[datetime | None]
    theme: Mapped[str | None] = mapped_column(doc="The digest of its theme. Empty for the default one.")
    winners: Mapped[list[int] | None] = mapped_column(JSON, doc="The ids of the tribes in first place, once closed.")
    provisional: Mapped[bool | None] = mapped_column(
        doc="Whether owed posts could change the winners. Empty if not known."
    )
    season_id: Mapped[int | None] = mapped_column(doc="The season that was open when it closed.")
    reminded_at: Mapped[datetime | None] = mapped_column(doc="When a host last pressed Remind.")


class RunRow(Base):
    """A run with all its rolls, so that a move reads one row and writes one row however much history there is."""

    __tablename__ = "endurance_runs"
    __table_args__ = (
        UniqueConstraint("event_id", "person", "kin_key"),
        Index(None, "guild_id", "folded_kin"),
        Index(None, "player_id", "guild_id"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int]
    event_id: Mapped[int] = mapped_column(ForeignKey(EventRow.id, ondelete="CASCADE"))
    tribe_id: Mapped[int] = mapped_column(ForeignKey(TribeRow.id, ondelete="CASCADE"), index=True)
    person: Mapped[str] = mapped_column(doc="A pseudonym shared by one account's runs in this event.")
    player_id: Mapped[int | None] = mapped_column(doc="Empty once the player is forgotten.")
    player: Mapped[str]
    kin: Mapped[str]
    kin_key: Mapped[str]
    folded_kin: Mapped[str] = mapped_column(server_default=text("''"), doc="What a typed name is looked up by.")
    portrait_id: Mapped[int | None]
    key: Mapped[bytes]
    entry: Mapped[str | None] = mapped_column(
        doc="The text from which the key is made. Erased when the player is forgotten."
    )
    opening_nonce: Mapped[int]
    disqualified: Mapped[bool] = mapped_column(default=False)
    adjustment: Mapped[int] = mapped_column(server_default=text("0"), doc="What the stewards add to its score.")
    entered: Mapped[bool] = mapped_column(server_default=false(), doc="Rolled elsewhere, so it has no rolls or key.")

    channel_id: Mapped[int] = mapped_column(doc="Where it was last played.")
    log: Mapped[list[Any]] = mapped_column(JSON, doc="Each `Roll`, as a list of its fields.")
    posted: Mapped[list[int]] = mapped_column(JSON, doc="The numbers of the rolls that have a post.")
    distance: Mapped[int]
    exhaustion: Mapped[int]
    risks: Mapped[int]
    due: Mapped[str]
    skips: Mapped[int]
    ended: Mapped[str | None]
    rounds: Mapped[int] = mapped_column(doc="This and `posts_owed` follow from the log; the table reads them instead.")
    posts_owed: Mapped[int]


class PostRow(Base):
    __tablename__ = "endurance_posts"

    run_id: Mapped[int] = mapped_column(ForeignKey(RunRow.id, ondelete="CASCADE"), primary_key=True)
    roll: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str] = mapped_column(doc="Its words, or the link to a message in a channel.")
    message_id: Mapped[int | None] = mapped_column(index=True, unique=True, doc="The message that it links to.")


class DecisionRow(Base):
    __tablename__ = "endurance_decisions"

    id: Mapped[int] = mapped_column(primary_key=True)
    run_id: Mapped[int] = mapped_column(ForeignKey(RunRow.id, ondelete="CASCADE"), index=True)
    steward_id: Mapped[int | None] = mapped_column(index=True)
    action: Mapped[str]
    before: Mapped[str]
    after: Mapped[str]
    reason: Mapped[str]
    made_at: Mapped[datetime]


class LedgerLineRow(Base):
    """Points for a tribe in a season: a host's award, or with an `event_id` its place in that race."""

    __tablename__ = "endurance_ledger"

    season_id: Mapped[int] = mapped_column(ForeignKey(SeasonRow.id, ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    tribe_id: Mapped[int] = mapped_column(ForeignKey(TribeRow.id, ondelete="CASCADE"), index=True)
    points: Mapped[int]
    written_at: Mapped[datetime]
    event_id: Mapped[int | None] = mapped_column(ForeignKey(EventRow.id, ondelete="CASCADE"), index=True)
    place: Mapped[int | None] = mapped_column(doc="Empty for an award, and for a tribe that no longer qualifies.")
    reason: Mapped[str | None] = mapped_column(doc="Why an award was given. Erased when its writer is forgotten.")
    writer_id: Mapped[int | None] = mapped_column(index=True)
    writer: Mapped[str | None]
    struck: Mapped[bool] = mapped_column(default=False)
    strike_reason: Mapped[str | None] = mapped_column(doc="Erased when the host who struck the line is forgotten.")
    striker_id: Mapped[int | None] = mapped_column(index=True)
    striker: Mapped[str | None]
