"""A game with no GM has a theme, and a server can have its own."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0018", "0017"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("survival_games", sa.Column("theme", sa.Text, nullable=False, server_default="forest"))
    op.create_table(
        "survival_themes",
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "digest", name="pk_survival_themes"),
    )
    op.create_table(
        "survival_server_themes",
        sa.Column("guild_id", ID, nullable=False, autoincrement=False),
        sa.Column("theme", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name="pk_survival_server_themes"),
    )
