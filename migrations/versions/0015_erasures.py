"""Erasures that go a step at a time, and indexes for finding what is one person's or one server's."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0015", "0014"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INDEXED = {
    "boards": ["guild_id"],
    "endurance_events": ["host_id"],
    "endurance_portraits": ["guild_id"],
    "erasures": ["due_at"],
    "key_histories": ["guild_id"],
    "outbox": ["guild_id", "host_id", "about_id"],
    "survival_characters": ["offered_to_id"],
    "survival_former_gms": ["user_id"],
    "survival_games": ["heir_id"],
    "survival_posted_stats": ["player_id"],
    "survival_waiting": ["user_id"],
}


def upgrade() -> None:
    op.create_table(
        "erasures",
        sa.Column("user_id", WIDE, nullable=False, autoincrement=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("last_game_id", WIDE),
        sa.PrimaryKeyConstraint("user_id", name="pk_erasures"),
    )
    for table, columns in INDEXED.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
