"""Survival: a life is a row, and the journal holds what happened in place of sentences about it."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0009", "0008"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MEETING_FACTS = {"opened": "meeting_opened", "left by": "meeting_left", "ended": "meeting_ended"}
KILL_UNDONE = "Someone you killed has been revived."


def upgrade() -> None:
    _make_lives()
    _add_facts()


def _make_lives() -> None:
    op.create_table(
        "survival_lives",
        sa.Column("character_id", WIDE, nullable=False),
        sa.Column("first_turn", WIDE, nullable=False),
        sa.Column("key", sa.LargeBinary, nullable=False),
        sa.Column("rolls", WIDE, nullable=False),
        sa.Column("killer_id", WIDE),
        sa.Column("epitaph", sa.Text, nullable=False),
        sa.Column("died_turn", WIDE),
        sa.Column("lunacy", WIDE),
        sa.Column("revealed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("character_id", "first_turn", name="pk_survival_lives"),
        sa.ForeignKeyConstraint(
            ["character_id"], ["survival_characters.id"], name="fk_survival_lives_character_id", ondelete="CASCADE"
        ),
    )
    into = """INSERT INTO survival_lives
        (character_id, first_turn, key, rolls, killer_id, epitaph, died_turn, lunacy, revealed)"""
    rolls = """SELECT COUNT(die) FROM survival_actions AS a WHERE a.character_id = life.character_id
        AND a.turn BETWEEN COALESCE(life.revived_turn, 1) AND life.died_turn"""
    op.execute(f"""{into}
        SELECT character_id, COALESCE(revived_turn, 1), key, ({rolls}), killer_id, epitaph, died_turn, lunacy, TRUE
        FROM survival_past_lives AS life""")
    # A character's Lunacy includes the kills that came too late to count in their life.
    too_late = """SELECT COUNT(*) FROM survival_characters AS victim
        WHERE victim.game_id = c.game_id AND victim.killer_id = c.id AND victim.died_turn >= c.died_turn"""
    op.execute(f"""{into}
        SELECT id, COALESCE(revived_turn, 1), key, rolls, killer_id, epitaph, died_turn,
            CASE WHEN died_turn IS NOT NULL THEN lunacy - ({too_late}) END, revealed
        FROM survival_characters AS c""")
    op.execute("UPDATE survival_lives SET lunacy = 0 WHERE lunacy < 0")
    op.drop_table("survival_past_lives")
    for column in ("key", "revived_turn", "rolls", "killer_id", "epitaph", "died_turn", "revealed"):
        op.drop_column("survival_characters", column)


def _add_facts() -> None:
    op.add_column("survival_journal", sa.Column("fact", sa.Text))
    op.add_column("survival_journal", sa.Column("dismissed", sa.Boolean, server_default=sa.false(), nullable=False))
    op.add_column("survival_journal", sa.Column("known_as", sa.Text, server_default="[]", nullable=False))
    op.create_index("ix_survival_journal_game_id_turn", "survival_journal", ["game_id", "turn"])
    op.drop_index("ix_survival_journal_game_id", "survival_journal")
    # Only since entries have a time does an answer say which question it is for.
    op.execute("""UPDATE survival_journal SET dismissed = TRUE
        WHERE kind = 'question' AND NOT awaits_answer AND written_at IS NOT NULL
        AND id NOT IN (SELECT answers_id FROM survival_journal WHERE answers_id IS NOT NULL)""")
    database = op.get_bind()
    worded = sa.text("SELECT id, kind, text FROM survival_journal WHERE kind IN ('lunacy', 'given_back', 'meeting')")
    for entry_id, kind, sentence in database.execute(worded).all():
        if read := _read(kind, sentence):
            database.execute(
                sa.text("UPDATE survival_journal SET text = :text, fact = :fact WHERE id = :id"),
                {"id": entry_id, "text": read[0], "fact": json.dumps(read[1])},
            )


def _read(kind: str, sentence: str) -> tuple[str, dict[str, object]] | None:
    """Return the text and the fact that a sentence held. One that cannot be read stays as it is."""
    if kind == "meeting" and sentence in MEETING_FACTS:
        return "", {"what": MEETING_FACTS[sentence]}
    if kind == "given_back" and (found := re.fullmatch("(.*?)\nThe action was: (.*)", sentence, re.DOTALL)):
        return found[2], {"what": "given_back", "reason": found[1]}
    if kind == "lunacy" and (found := re.fullmatch(r"([-+]\d+) to (\d+): (.*)", sentence, re.DOTALL)):
        why = {"what": "kill_undone"} if found[3] == KILL_UNDONE else {"what": "lunacy_changed", "reason": found[3]}
        return "", {**why, "change": int(found[1]), "number": int(found[2])}
    return None
