"""Endurance: dice that follow from an entry, themes, portraits, linked posts, folded names and stored winners."""

from collections import defaultdict
from fractions import Fraction

import sqlalchemy as sa
from alembic import op

from bot import names

revision, down_revision = "0002", "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

QUALIFIED_TRIBES = """
    SELECT event_id, tribe_id, SUM(distance - exhaustion), COUNT(*)
    FROM endurance_runs JOIN endurance_events ON endurance_events.id = event_id
    WHERE closed_at IS NOT NULL AND ended <> 'scratched' AND NOT disqualified
    GROUP BY event_id, tribe_id
    HAVING COUNT(DISTINCT CASE WHEN posts_owed = 0 OR NOT rp_required THEN person END) >= 3
"""


def upgrade() -> None:
    op.add_column("endurance_servers", sa.Column("theme", sa.Text))
    op.add_column("endurance_events", sa.Column("key", sa.LargeBinary))
    op.add_column("endurance_events", sa.Column("theme", sa.Text))
    op.add_column("endurance_events", sa.Column("winners", sa.JSON))
    op.add_column("endurance_runs", sa.Column("entry", sa.Text))
    op.add_column("endurance_runs", sa.Column("portrait_id", ID))
    op.add_column("endurance_runs", sa.Column("folded_kin", sa.Text, nullable=False, server_default=""))
    op.add_column("endurance_posts", sa.Column("message_id", ID))
    op.create_index("ix_endurance_posts_message_id", "endurance_posts", ["message_id"], unique=True)
    op.create_table(
        "endurance_themes",
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "digest", name="pk_endurance_themes"),
    )
    op.create_table(
        "endurance_portraits",
        sa.Column("id", ID, nullable=False),
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("player_id", ID, nullable=False),
        sa.Column("png", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_endurance_portraits"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_endurance_portraits_player_id", "endurance_portraits", ["player_id"])
    _fold_names()
    op.drop_index("ix_endurance_runs_guild_id_kin_key", "endurance_runs")
    op.create_index("ix_endurance_runs_guild_id_folded_kin", "endurance_runs", ["guild_id", "folded_kin"])
    _store_winners()


def _fold_names() -> None:
    runs = op.get_bind().execute(sa.text("SELECT id, kin FROM endurance_runs"))
    if rows := [{"id": run_id, "folded": names.fold(kin)} for run_id, kin in runs]:
        op.get_bind().execute(sa.text("UPDATE endurance_runs SET folded_kin = :folded WHERE id = :id"), rows)


def _store_winners() -> None:
    averages: dict[int, dict[int, Fraction]] = defaultdict(dict)
    for event_id, tribe_id, total, runs in op.get_bind().execute(sa.text(QUALIFIED_TRIBES)):
        averages[event_id][tribe_id] = Fraction(int(total), runs)
    events = sa.table("endurance_events", sa.column("id", ID), sa.column("winners", sa.JSON))
    for event_id, by_tribe in averages.items():
        winners = [tribe_id for tribe_id, average in by_tribe.items() if average == max(by_tribe.values())]
        op.execute(events.update().where(events.c.id == event_id).values(winners=winners))
