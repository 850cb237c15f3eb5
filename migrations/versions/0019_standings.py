"""Standings. The games that have ended already are marked, and the bot counts them once it runs."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0019", "0018"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
COUNTS = ("games", "wins", "kills", "rated_games", "rated_wins", "last_change")
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC).replace(tzinfo=None)


def upgrade() -> None:
    op.create_table(
        "survival_standings",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("user_id", WIDE),
        sa.Column("name", sa.Text, nullable=False, server_default=sa.text("''")),
        *(sa.Column(name, WIDE, nullable=False, server_default=sa.text("0")) for name in COUNTS),
        sa.Column("best_placing", WIDE),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("rating", WIDE),
        sa.PrimaryKeyConstraint("id", name="pk_survival_standings"),
        sa.UniqueConstraint("user_id", "guild_id", name="uq_survival_standings_user_id_guild_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_survival_standings_guild_id_rating_id", "survival_standings", ["guild_id", "rating", "id"])
    op.add_column("survival_characters", sa.Column("standing_id", WIDE))
    op.create_index("ix_survival_characters_standing_id", "survival_characters", ["standing_id"])
    op.add_column("survival_games", sa.Column("count_at", sa.DateTime))
    op.create_index("ix_survival_games_count_at", "survival_games", ["count_at"])
    _mark_finished_games()


def _mark_finished_games() -> None:
    """Make them due one after another. No end time was stored, but `opened_by` tells when the last turn opened."""
    connection = op.get_bind()
    finished = "SELECT id FROM survival_games WHERE phase = 'ended' AND ending != 'cancelled' ORDER BY opened_by, id"
    marks = [
        {"game": game_id, "at": LONG_AGO + timedelta(seconds=number)}
        for number, game_id in enumerate(connection.scalars(sa.text(finished)))
    ]
    if marks:
        mark = sa.text("UPDATE survival_games SET count_at = :at WHERE id = :game")
        connection.execute(mark.bindparams(sa.bindparam("at", type_=sa.DateTime)), marks)
