"""Clocks that stand in an outage, and lobbies that close when idle."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0014", "0013"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

games = sa.table(
    "survival_games",
    *map(sa.column, ("id", "phase", "handover_hours")),
    sa.column("heir_at", sa.DateTime),
    sa.column("idle_at", sa.DateTime),
)
boards = sa.table("boards", sa.column("kind"), sa.column("subject_id"), sa.column("resting_until", sa.DateTime))


def upgrade() -> None:
    op.create_table(
        "shards",
        sa.Column("id", WIDE, nullable=False, autoincrement=False),
        sa.Column("seen_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_shards"),
    )
    op.execute("INSERT INTO shards SELECT 0, at FROM heartbeat WHERE id = 1")  # so the upgrade costs nobody time
    op.add_column("endurance_events", sa.Column("clock_from", sa.DateTime))
    op.add_column("survival_games", sa.Column("clock_from", sa.DateTime))
    op.add_column("survival_games", sa.Column("idle_at", sa.DateTime, index=True))
    for flag in ("warned_of_idling", "told_of_stopped_dms"):
        op.add_column("survival_games", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    _give_handovers_their_moment()
    op.drop_column("survival_games", "handover_hours")
    _start_lobbies_idling()


def _give_handovers_their_moment() -> None:
    """They were counted down: `heir_at` was the end of the first of the hours that were left."""
    asked = sa.select(games.c.id, games.c.heir_at, games.c.handover_hours).where(games.c.heir_at.is_not(None))
    for game_id, next_hour, hours in op.get_bind().execute(asked).all():
        happens_at = next_hour + timedelta(hours=(hours or 72) - 1)
        op.execute(games.update().where(games.c.id == game_id).values(heir_at=happens_at))


def _start_lobbies_idling() -> None:
    """A lobby's board was last drawn when someone last joined or left."""
    its_boards = (boards.c.kind == "survival") & (boards.c.subject_id == games.c.id)
    drawn_at = sa.select(sa.func.max(boards.c.resting_until)).where(its_boards).scalar_subquery()
    for game_id, since in op.get_bind().execute(sa.select(games.c.id, drawn_at).where(games.c.phase == "lobby")).all():
        warning_at = (since or datetime.now(UTC).replace(tzinfo=None)) + timedelta(days=53)
        op.execute(games.update().where(games.c.id == game_id).values(idle_at=warning_at))
