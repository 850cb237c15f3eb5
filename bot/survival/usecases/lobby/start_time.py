"""When a lobby with no GM starts by itself: at the time that its host gave, or else shortly after it is full."""

from datetime import timedelta

from bot.storage.runtime import Job
from bot.survival.rules.progress import FEWEST_PLAYERS, Starts, Status
from bot.survival.storage import revision
from bot.survival.storage.store import GameInPlay

AFTER_FILLING = timedelta(seconds=30)
"""Time for the last player to look their character over."""


def has_enough(play: GameInPlay) -> bool:
    """Tell whether enough people have a character for the game to start."""
    people = sum(character.status is Status.APPROVED for character in play.characters)
    return people > 0 and people + play.game.computers_for(people) >= FEWEST_PLAYERS


async def watch_the_seats(play: GameInPlay) -> None:
    """Begin or call off the countdown of a full lobby. Call it when a seat or a character has come or gone."""
    game = play.game
    all_ready = play.is_full and all(character.status is Status.APPROVED for character in play.characters)
    if game.starts is Starts.WHEN_FULL and all_ready != (game.starts_at is not None):
        game.starts_at = play.tx.now + AFTER_FILLING if all_ready else None
        if game.starts_at and game.idle_at:  # a member's hour does not run out in the countdown
            game.idle_at = max(game.idle_at, game.starts_at + AFTER_FILLING)
        play.tx.jobs.add(Job.DEADLINES)
        await play.update_board()


async def go_on(play: GameInPlay) -> None:
    """Put a lobby back in time, after a restore or an undone cancel. A start time that it missed is dropped."""
    game = play.game
    if game.starts is not Starts.BY_HAND and (game.starts_at is None or game.starts_at <= play.tx.now):
        game.starts, game.starts_at, game.idle_at = Starts.WHEN_FULL, None, None
        revision.note_activity(play.tx, game)
        await watch_the_seats(play)
