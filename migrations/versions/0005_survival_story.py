"""Survival: the story's state, corrections, substitutes, and dice that follow from the action."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0005", "0004"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _add_columns()
    _add_tables()
    op.create_index("ix_survival_games_channel_id", "survival_games", ["channel_id"])
    # Until now a seat had one player, and a game's public words were its present GM's to erase.
    player = "SELECT player_id FROM survival_characters WHERE survival_characters.id = character_id"
    gm = "SELECT gm_id FROM survival_games WHERE survival_games.id = survival_journal.game_id"
    op.execute(f"UPDATE survival_actions SET person_id = ({player})")
    op.execute(f"UPDATE survival_journal SET person_id = ({player}) WHERE character_id IS NOT NULL")
    op.execute(f"UPDATE survival_journal SET person_id = ({gm}) WHERE character_id IS NULL")


def _add_columns() -> None:
    _add(
        "survival_games",
        sa.Column("cancelled_in", sa.String(20)),
        sa.Column("undo_until", sa.DateTime, index=True),
        _text("premise"),
        sa.Column("premise_by", WIDE, index=True),
        _flag("has_chronicle"),
        _flag("chronicle_posted"),
        _flag("fixed_by_action"),
        sa.Column("handover_hours", WIDE),
        sa.Column("all_in_at", sa.DateTime),
        _flag("gm_reminded"),
    )
    _add(
        "survival_characters",
        _text("state", "{}"),
        _text("unread_conditions"),
        sa.Column("meeting", WIDE),
        _text("meeting_name"),
        sa.Column("offered_to_id", WIDE),
        sa.Column("offered_to_name", sa.Text),
        sa.Column("revived_turn", WIDE),
        sa.Column("removed", sa.Boolean),
    )
    _add(
        "survival_actions",
        sa.Column("person_id", WIDE),
        _flag("no_roll"),
        _text("left_out", "[]"),
        sa.Column("action_nonce", sa.Text),
        _text("conditions", "[]"),
        sa.Column("state", sa.Text),
        _text("amended", "[]"),
        _text("corrections", "[]"),
    )
    _add(
        "survival_journal",
        sa.Column("person_id", WIDE, index=True),
        sa.Column("written_at", sa.DateTime),
        sa.Column("answers_id", WIDE),
        _text("heard_by", "[]"),
        _text("spoken_as"),
        sa.Column("picture", sa.LargeBinary),
        _flag("has_picture"),
    )
    _add("survival_posted_stats", _flag("by_gm"))


def _add_tables() -> None:
    _create(
        "survival_places",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("game_id", WIDE, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        _text("reminders", "[]"),
        sqlite_autoincrement=True,
    )
    _create(
        "survival_past_lives",
        sa.Column("character_id", WIDE, primary_key=True),
        sa.Column("died_turn", WIDE, primary_key=True),
        sa.Column("revived_turn", WIDE),
        sa.Column("key", sa.LargeBinary, nullable=False),
        sa.Column("lunacy", WIDE, nullable=False),
        sa.Column("killer_id", WIDE),
        sa.Column("epitaph", sa.Text, nullable=False),
    )
    _create(
        "survival_former_players",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("character_id", WIDE, nullable=False, index=True),
        sa.Column("user_id", WIDE, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("until_turn", WIDE, nullable=False),
        sqlite_autoincrement=True,
    )
    _create(
        "survival_forgotten",
        sa.Column("game_id", WIDE, primary_key=True),
        sa.Column("user_id", WIDE, primary_key=True),
    )
    _create(
        "survival_waiting",
        sa.Column("game_id", WIDE, primary_key=True),
        sa.Column("user_id", WIDE, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("since", sa.DateTime, nullable=False),
    )


def _add(table: str, *columns: sa.Column[Any]) -> None:
    for column in columns:
        op.add_column(table, column)


def _create(table: str, *columns: sa.Column[Any], **options: Any) -> None:
    """Create a table that belongs to a game or a character, and is deleted with it."""
    parents = {"game_id": "survival_games.id", "character_id": "survival_characters.id"}
    (child,) = (column.name for column in columns if column.name in parents)
    op.create_table(
        table,
        *columns,
        sa.PrimaryKeyConstraint(*(column.name for column in columns if column.primary_key), name=f"pk_{table}"),
        sa.ForeignKeyConstraint([child], [parents[child]], name=f"fk_{table}_{child}", ondelete="CASCADE"),
        **options,
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, server_default=sa.false(), nullable=False)


def _text(name: str, empty: str = "") -> sa.Column[str]:
    return sa.Column(name, sa.Text, server_default=empty, nullable=False)
