"""Keep the keys that a restore replaces, and drop the hashes of actions that were erased."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "key_histories",
        sa.Column("commitment", sa.Text(), nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("old_keys", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("commitment", name=op.f("pk_key_histories")),
    )
    op.execute("UPDATE survival_actions SET action_nonce = text WHERE text = '(erased)' AND action_nonce IS NOT NULL")
