"""Let a queued post name the interaction whose answer may have shown it already."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("interaction_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
