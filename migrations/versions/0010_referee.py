"""Survival with no GM."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0010", "0009"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("survival_games", sa.Column("referee_key", sa.LargeBinary))
    op.add_column("survival_games", sa.Column("forest", sa.Text))
    op.add_column("survival_games", sa.Column("host_id", WIDE, index=True))
    op.add_column("survival_games", sa.Column("turn_seconds", WIDE))
    op.add_column("survival_games", sa.Column("resolve_at", sa.DateTime, index=True))
    op.add_column("survival_characters", sa.Column("gift_kind", sa.String(20)))
    op.add_column("survival_characters", sa.Column("number", WIDE))
    op.add_column("survival_actions", sa.Column("choice", sa.Text))
    op.create_table(
        "survival_refereed_turns",
        sa.Column("game_id", WIDE, nullable=False),
        sa.Column("turn", WIDE, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "turn", name="pk_survival_refereed_turns"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["survival_games.id"], name="fk_survival_refereed_turns_game_id", ondelete="CASCADE"
        ),
    )
