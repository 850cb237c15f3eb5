"""Endurance: dice that follow from an entry."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    op.add_column("endurance_events", sa.Column("key", sa.LargeBinary))
    op.add_column("endurance_runs", sa.Column("entry", sa.Text))
