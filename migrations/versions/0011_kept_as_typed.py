"""Keep what is not understood: conditions among the others, hidden from the player, and a refused sheet before Join."""

import json

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0011", "0010"

DRAFT = """
    character_id = :id AND state IS NOT NULL AND turn = (SELECT turn FROM survival_games WHERE id = :game_id)
"""


def upgrade() -> None:
    db = op.get_bind()
    unread = sa.text("SELECT id, game_id, unread_conditions FROM survival_characters WHERE unread_conditions != ''")
    for character_id, game_id, typed in db.execute(unread).all():
        lines = dict.fromkeys(" ".join(line.split()) for line in typed.replace(";", "\n").split("\n"))
        kept = [{"name": line, "secret": True, "understood": False} for line in lines if line]
        ids = {"id": character_id, "game_id": game_id}
        for table, row in (("survival_characters", "id = :id"), ("survival_actions", DRAFT)):
            for stored in db.scalars(sa.text(f"SELECT state FROM {table} WHERE {row}"), ids).all():
                state = json.loads(stored)
                state["conditions"] = [*state.get("conditions", []), *kept]
                change = sa.text(f"UPDATE {table} SET state = :state WHERE {row}")
                db.execute(change, ids | {"state": json.dumps(state)})
    op.drop_column("survival_characters", "unread_conditions")
    op.add_column("survival_inboxes", sa.Column("form", sa.Text()))
