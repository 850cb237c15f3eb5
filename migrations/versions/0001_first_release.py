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
        "endurance_events",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.Column("host_id", WIDE, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("full_legs", sa.Boolean(), nullable=False),
        sa.Column("rp_required", sa.Boolean(), nullable=False),
        sa.Column("kin_per_player", WIDE, nullable=False),
        sa.Column("hints", sa.Boolean(), nullable=False),
        sa.Column("salt", sa.LargeBinary(), nullable=True),
        sa.Column("closes_at", sa.DateTime(), nullable=True),
        sa.Column("alarm_at", sa.DateTime(), nullable=True),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_endurance_events")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_endurance_events_alarm_at"), "endurance_events", ["alarm_at"], unique=False)
    op.create_index(op.f("ix_endurance_events_guild_id"), "endurance_events", ["guild_id"], unique=False)
    op.create_index(
        "uq_endurance_events_open",
        "endurance_events",
        ["guild_id"],
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_table(
        "endurance_servers",
        sa.Column("guild_id", WIDE, autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_endurance_servers")),
    )
    op.create_table(
        "endurance_tribes",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("role_id", WIDE, nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_endurance_tribes")),
        sa.UniqueConstraint("guild_id", "name_key", name=op.f("uq_endurance_tribes_guild_id_name_key")),
        sqlite_autoincrement=True,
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
        sa.Column("host_knows", sa.Boolean(), nullable=False),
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
    op.create_table(
        "removals",
        sa.Column("guild_id", WIDE, autoincrement=False, nullable=False),
        sa.Column("purge_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_removals")),
    )
    op.create_table(
        "survival_games",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("guild_name", sa.Text(), nullable=False),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.Column("live_channel_id", WIDE, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("max_players", WIDE, nullable=False),
        sa.Column(
            "phase",
            sa.Enum("lobby", "acting", "rolled", "ended", name="phase", native_enum=False, length=20),
            nullable=False,
        ),
        sa.Column(
            "ending",
            sa.Enum(
                "winner", "no_survivors", "everyone_loses", "cancelled", name="ending", native_enum=False, length=20
            ),
            nullable=True,
        ),
        sa.Column("gm_id", WIDE, nullable=True),
        sa.Column("gm_name", sa.Text(), nullable=False),
        sa.Column("heir_id", WIDE, nullable=True),
        sa.Column("heir_name", sa.Text(), nullable=True),
        sa.Column("heir_at", sa.DateTime(), nullable=True),
        sa.Column("turn", WIDE, nullable=False),
        sa.Column("opened_by", WIDE, nullable=False),
        sa.Column("scene", sa.Text(), nullable=False),
        sa.Column("revision", WIDE, nullable=False),
        sa.Column("turn_hours", WIDE, nullable=True),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("deadline_moves", WIDE, nullable=False),
        sa.Column("paused_at", sa.DateTime(), nullable=True),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("time_called", sa.Boolean(), nullable=False),
        sa.Column("wake_at", sa.DateTime(), nullable=True),
        sa.Column(
            "desk_screen",
            sa.Enum(
                "home",
                "card",
                "rulings",
                "preview",
                "tools",
                "character",
                "questions",
                name="screen",
                native_enum=False,
                length=20,
            ),
            nullable=False,
        ),
        sa.Column("desk_character_id", WIDE, nullable=False),
        sa.Column("desk_page", WIDE, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_survival_games")),
        sa.UniqueConstraint("live_channel_id", name=op.f("uq_survival_games_live_channel_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_survival_games_gm_id"), "survival_games", ["gm_id"], unique=False)
    op.create_index(op.f("ix_survival_games_guild_id"), "survival_games", ["guild_id"], unique=False)
    op.create_index(op.f("ix_survival_games_heir_at"), "survival_games", ["heir_at"], unique=False)
    op.create_index(op.f("ix_survival_games_wake_at"), "survival_games", ["wake_at"], unique=False)
    op.create_table(
        "survival_inboxes",
        sa.Column("user_id", WIDE, autoincrement=False, nullable=False),
        sa.Column("read_up_to", WIDE, nullable=False),
        sa.Column("recent", sa.Text(), nullable=False),
        sa.Column("told_to_slow_down", sa.Boolean(), nullable=False),
        sa.Column("last_edit_at", sa.DateTime(), nullable=True),
        sa.Column("sheet", sa.Text(), nullable=True),
        sa.Column("sheet_id", WIDE, nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_survival_inboxes")),
    )
    op.create_index(op.f("ix_survival_inboxes_expires_at"), "survival_inboxes", ["expires_at"], unique=False)
    op.create_table(
        "endurance_runs",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("guild_id", WIDE, nullable=False),
        sa.Column("event_id", WIDE, nullable=False),
        sa.Column("tribe_id", WIDE, nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("player_id", WIDE, nullable=True),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("kin", sa.Text(), nullable=False),
        sa.Column("kin_key", sa.Text(), nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("opening_nonce", WIDE, nullable=False),
        sa.Column("disqualified", sa.Boolean(), nullable=False),
        sa.Column("channel_id", WIDE, nullable=False),
        sa.Column("log", sa.JSON(), nullable=False),
        sa.Column("posted", sa.JSON(), nullable=False),
        sa.Column("distance", WIDE, nullable=False),
        sa.Column("exhaustion", WIDE, nullable=False),
        sa.Column("risks", WIDE, nullable=False),
        sa.Column("due", sa.Text(), nullable=False),
        sa.Column("skips", WIDE, nullable=False),
        sa.Column("ended", sa.Text(), nullable=True),
        sa.Column("rounds", WIDE, nullable=False),
        sa.Column("posts_owed", WIDE, nullable=False),
        sa.ForeignKeyConstraint(
            ["event_id"], ["endurance_events.id"], name=op.f("fk_endurance_runs_event_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["tribe_id"], ["endurance_tribes.id"], name=op.f("fk_endurance_runs_tribe_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_endurance_runs")),
        sa.UniqueConstraint("event_id", "person", "kin_key", name=op.f("uq_endurance_runs_event_id_person_kin_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_endurance_runs_guild_id_kin_key"), "endurance_runs", ["guild_id", "kin_key"], unique=False)
    op.create_index(
        op.f("ix_endurance_runs_player_id_guild_id"), "endurance_runs", ["player_id", "guild_id"], unique=False
    )
    op.create_index(op.f("ix_endurance_runs_tribe_id"), "endurance_runs", ["tribe_id"], unique=False)
    op.create_table(
        "survival_characters",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("game_id", WIDE, nullable=False),
        sa.Column("player_id", WIDE, nullable=True),
        sa.Column("player_name", sa.Text(), nullable=False),
        sa.Column(
            "status",
            sa.Enum("seated", "submitted", "approved", "alive", "dead", name="status", native_enum=False, length=20),
            nullable=False,
        ),
        sa.Column("sheet", sa.Text(), nullable=True),
        sa.Column("sheet_version", WIDE, nullable=False),
        sa.Column("form", sa.Text(), nullable=True),
        sa.Column("lunacy", WIDE, nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("note_version", WIDE, nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("rolls", WIDE, nullable=False),
        sa.Column("last_roll_turn", WIDE, nullable=False),
        sa.Column("missed", WIDE, nullable=False),
        sa.Column("leaving", sa.Boolean(), nullable=False),
        sa.Column("doomed", sa.Boolean(), nullable=False),
        sa.Column("killer_id", WIDE, nullable=True),
        sa.Column("epitaph", sa.Text(), nullable=False),
        sa.Column("died_turn", WIDE, nullable=True),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["survival_games.id"], name=op.f("fk_survival_characters_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_survival_characters")),
        sa.UniqueConstraint("game_id", "player_id", name=op.f("uq_survival_characters_game_id_player_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_survival_characters_player_id"), "survival_characters", ["player_id"], unique=False)
    op.create_table(
        "survival_former_gms",
        sa.Column("game_id", WIDE, nullable=False),
        sa.Column("user_id", WIDE, nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["survival_games.id"], name=op.f("fk_survival_former_gms_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "user_id", name=op.f("pk_survival_former_gms")),
    )
    op.create_table(
        "survival_posted_stats",
        sa.Column("game_id", WIDE, nullable=False),
        sa.Column("player_id", WIDE, nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["survival_games.id"], name=op.f("fk_survival_posted_stats_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "player_id", "fingerprint", name=op.f("pk_survival_posted_stats")),
    )
    op.create_table(
        "endurance_decisions",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("run_id", WIDE, nullable=False),
        sa.Column("steward_id", WIDE, nullable=True),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("before", sa.Text(), nullable=False),
        sa.Column("after", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"], ["endurance_runs.id"], name=op.f("fk_endurance_decisions_run_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_endurance_decisions")),
    )
    op.create_index(op.f("ix_endurance_decisions_run_id"), "endurance_decisions", ["run_id"], unique=False)
    op.create_index(op.f("ix_endurance_decisions_steward_id"), "endurance_decisions", ["steward_id"], unique=False)
    op.create_table(
        "endurance_posts",
        sa.Column("run_id", WIDE, nullable=False),
        sa.Column("roll", WIDE, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"], ["endurance_runs.id"], name=op.f("fk_endurance_posts_run_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "roll", name=op.f("pk_endurance_posts")),
    )
    op.create_table(
        "survival_actions",
        sa.Column("character_id", WIDE, nullable=False),
        sa.Column("turn", WIDE, nullable=False),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("parts", sa.Text(), nullable=False),
        sa.Column("picked_stats", sa.Text(), nullable=True),
        sa.Column("picked_difficulty", WIDE, nullable=True),
        sa.Column("die", WIDE, nullable=True),
        sa.Column("nonce", WIDE, nullable=True),
        sa.Column("lunacy", WIDE, nullable=True),
        sa.Column("narration", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["survival_characters.id"],
            name=op.f("fk_survival_actions_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("character_id", "turn", name=op.f("pk_survival_actions")),
    )
    op.create_table(
        "survival_drafts",
        sa.Column("character_id", WIDE, nullable=False),
        sa.Column("message_id", WIDE, nullable=False),
        sa.Column("turn", WIDE, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["survival_characters.id"],
            name=op.f("fk_survival_drafts_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("character_id", "message_id", name=op.f("pk_survival_drafts")),
    )
    op.create_index(op.f("ix_survival_drafts_message_id"), "survival_drafts", ["message_id"], unique=False)
    op.create_table(
        "survival_journal",
        sa.Column("id", WIDE, nullable=False),
        sa.Column("game_id", WIDE, nullable=False),
        sa.Column("character_id", WIDE, nullable=True),
        sa.Column("turn", WIDE, nullable=False),
        sa.Column(
            "kind",
            sa.Enum(
                "scene",
                "announcement",
                "whisper",
                "question",
                "answer",
                "lunacy",
                "returned",
                "report",
                name="entrykind",
                native_enum=False,
                length=20,
            ),
            nullable=False,
        ),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("awaits_answer", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["survival_characters.id"],
            name=op.f("fk_survival_journal_character_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["game_id"], ["survival_games.id"], name=op.f("fk_survival_journal_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_survival_journal")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_survival_journal_character_id"), "survival_journal", ["character_id"], unique=False)
    op.create_index(op.f("ix_survival_journal_game_id"), "survival_journal", ["game_id"], unique=False)
