"""Endurance: seasons, entered runs, adjustments and reminders."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0007", "0006"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("endurance_runs", sa.Column("adjustment", WIDE, server_default=sa.text("0"), nullable=False))
    op.add_column("endurance_runs", sa.Column("entered", sa.Boolean, server_default=sa.false(), nullable=False))
    op.add_column("endurance_events", sa.Column("provisional", sa.Boolean))
    op.add_column("endurance_events", sa.Column("season_id", WIDE))
    op.add_column("endurance_events", sa.Column("reminded_at", sa.DateTime))
    op.create_table(
        "endurance_seasons",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False, index=True),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("places", sa.JSON, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_endurance_seasons"),
        sqlite_autoincrement=True,
    )
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "uq_endurance_seasons_open",
        "endurance_seasons",
        ["guild_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    parents = {
        "season_id": "endurance_seasons.id",
        "tribe_id": "endurance_tribes.id",
        "event_id": "endurance_events.id",
    }
    op.create_table(
        "endurance_ledger",
        sa.Column("season_id", WIDE, nullable=False),
        sa.Column("number", WIDE, nullable=False),
        sa.Column("tribe_id", WIDE, nullable=False, index=True),
        sa.Column("points", WIDE, nullable=False),
        sa.Column("written_at", sa.DateTime, nullable=False),
        sa.Column("event_id", WIDE, index=True),
        sa.Column("place", WIDE),
        sa.Column("reason", sa.Text),
        sa.Column("writer_id", WIDE, index=True),
        sa.Column("writer", sa.Text),
        sa.Column("struck", sa.Boolean, nullable=False),
        sa.Column("strike_reason", sa.Text),
        sa.Column("striker_id", WIDE, index=True),
        sa.Column("striker", sa.Text),
        sa.PrimaryKeyConstraint("season_id", "number", name="pk_endurance_ledger"),
        *(
            sa.ForeignKeyConstraint([child], [parent], name=f"fk_endurance_ledger_{child}", ondelete="CASCADE")
            for child, parent in parents.items()
        ),
    )
