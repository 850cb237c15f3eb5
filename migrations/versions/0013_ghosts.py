"""Survival: ghosts."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0013", "0012"


def upgrade() -> None:
    op.add_column("survival_games", sa.Column("has_ghosts", sa.Boolean, server_default=sa.false(), nullable=False))
    op.add_column("survival_characters", sa.Column("is_ghost", sa.Boolean, server_default=sa.false(), nullable=False))
