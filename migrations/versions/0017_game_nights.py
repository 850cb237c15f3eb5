"""A game with no GM can be any member's, start by itself and have computer players. A player can mute a character."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0017", "0016"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for name in ("opened_at", "starts_at"):
        op.add_column("survival_games", sa.Column(name, sa.DateTime))
    op.create_index("ix_survival_games_starts_at", "survival_games", ["starts_at"])
    for name in ("by_member", "was_played_again"):
        op.add_column("survival_games", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("computer_players", "fill_up_to"):
        op.add_column("survival_games", sa.Column(name, WIDE, nullable=False, server_default=sa.text("0")))
    op.add_column("survival_games", sa.Column("starts", sa.String(20), nullable=False, server_default="by_hand"))
    op.add_column("survival_characters", sa.Column("ready_kind", sa.String(20)))
    op.add_column(
        "survival_characters", sa.Column("is_computer", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("survival_characters", sa.Column("muted", sa.Text, nullable=False, server_default="[]"))
