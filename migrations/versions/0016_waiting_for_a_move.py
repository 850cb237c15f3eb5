"""A game with no GM can wait for a move, and a player who has missed two turns is away."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0016", "0015"


def upgrade() -> None:
    for name in ("waits_for_a_move", "has_waited"):
        op.add_column("survival_games", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    # Those who would be away at once get one more turn, after which they are told.
    op.execute("""UPDATE survival_characters SET missed = 1 WHERE missed > 1 AND number IS NOT NULL AND status = 'alive'
        AND game_id IN (SELECT id FROM survival_games WHERE ending IS NULL OR ending = 'cancelled')""")
