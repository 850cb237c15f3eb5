"""Let several messages in a channel show one subject, each in its own layout."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0008", "0007"


def upgrade() -> None:
    with op.batch_alter_table("boards", table_kwargs={"sqlite_autoincrement": True}) as boards:
        boards.add_column(sa.Column("layout", sa.Text(), server_default=sa.text("''"), nullable=False))
        boards.drop_constraint("uq_boards_kind_subject_id_channel_id", type_="unique")
        boards.create_unique_constraint(
            "uq_boards_kind_subject_id_channel_id_layout", ["kind", "subject_id", "channel_id", "layout"]
        )
