"""Counts the changes to a game, so that a start or a publish can be refused if the GM saw an older revision."""

from sqlalchemy import event, inspect
from sqlalchemy.orm import Session

from bot.storage.runtime import Transaction
from bot.storage.tables import Base
from bot.survival.rules.progress import IDLE_LOBBY, IDLE_WARNING, MEMBERS_HOUR, Phase, Starts
from bot.survival.storage.tables import Action, Character, Game, Life

UNSEEN_IN_A_PREVIEW = {"form", "is_ghost", "note", "note_version", "player_name", "offered_to_id", "offered_to_name"}


def count_changes(tx: Transaction, game: Game) -> None:
    """Raise the game's revision whenever this transaction saves a change to its scene, characters or turns."""

    def before_saving(session: Session, *_: object) -> None:
        came_or_went = any(_is_of(game, row, session) for row in (*session.new, *session.deleted))
        altered = any(_is_of(game, row, session) and _changed(row) - UNSEEN_IN_A_PREVIEW for row in session.dirty)
        if came_or_went or altered or "scene" in _changed(game):
            game.revision += 1
            note_activity(tx, game)

    event.listen(tx.sync_session, "before_flush", before_saving)


def note_activity(tx: Transaction, game: Game) -> None:
    """Restart a lobby's idle timer. A member's only runs down, and a lobby with a start time needs none."""
    if game.phase is not Phase.LOBBY or game.starts is Starts.AT_A_TIME:
        game.idle_at = None
    elif game.by_member:
        game.idle_at = game.idle_at or tx.now + MEMBERS_HOUR
    else:
        game.idle_at = tx.now + IDLE_LOBBY - IDLE_WARNING
    game.warned_of_idling = False


def _is_of(game: Game, row: object, session: Session) -> bool:
    character = session.get(Character, row.character_id) if isinstance(row, Action | Life) and row.character_id else row
    return isinstance(character, Character) and character.game_id == game.id


def _changed(row: Base) -> set[str]:
    return {column.key for column in inspect(row).attrs if column.history.has_changes()}
