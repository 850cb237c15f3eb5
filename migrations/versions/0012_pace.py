"""Shorter games, long actions, and turns that are let pass."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0012", "0011"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("survival_games", sa.Column("last_turn", WIDE, nullable=False, server_default=sa.text("72")))
    op.add_column("survival_games", sa.Column("skips", sa.Text, nullable=False, server_default="[]"))
    op.add_column("survival_games", sa.Column("skip_scene", sa.Text, nullable=False, server_default=sa.text("''")))
    op.add_column("survival_games", sa.Column("nudged_at", sa.DateTime))
    op.add_column("survival_characters", sa.Column("busy_since", WIDE, nullable=False, server_default=sa.text("0")))
    op.add_column("survival_characters", sa.Column("free_on", WIDE, nullable=False, server_default=sa.text("0")))
    op.add_column("survival_actions", sa.Column("asked_turns", WIDE, nullable=False, server_default=sa.text("1")))
    op.add_column("survival_actions", sa.Column("turns", WIDE, nullable=False, server_default=sa.text("1")))
    op.add_column("survival_actions", sa.Column("busy", sa.Boolean, nullable=False, server_default=sa.false()))
