"""Create the tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject_id", WIDE, nullable=False),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.Column("message_id", WIDE, nullable=False),
        sa.Column("changes", WIDE, nullable=False),
        sa.Column("resting_until", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_boards")),
        sa.UniqueConstraint("kind", "subject_id", "channel_id", name=op.f("uq_boards_kind_subject_id_channel_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_boards_changes"), "boards", ["changes"], unique=False)
    op.create_table(
        "dm_channels",
        sa.Column("user_id", WIDE, autoincrement=False, nullable=False),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_dm_channels")),
    )
    op.create_table(
        "outbox",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=True),
        sa.Column("address", WIDE, nullable=False),
        sa.Column("is_dm", sa.Boolean(), nullable=False),
        sa.Column("host_id", WIDE, nullable=True),
        sa.Column("about_id", WIDE, nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("queued_at", sa.DateTime(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=True),
        sa.Column("attempts", WIDE, nullable=False),
        sa.Column("pages_sent", WIDE, nullable=False),
        sa.Column("obstacle", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_outbox_address"), "outbox", ["address"], unique=False)
    op.create_index(
        "ix_outbox_waiting",
        "outbox",
        ["address", "id"],
        unique=False,
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
