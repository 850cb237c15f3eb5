"""What a restore means for the games that were unfinished."""

from datetime import datetime

from sqlalchemy import select

from bot.storage.runtime import Transaction
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.tables import Game
from bot.survival.views.restored import GameWentBack


async def go_back(tx: Transaction, as_of: datetime | None, *, now_id: int) -> int:
    """Tell each game's channel and GM where it now stands. Return how many games that is.

    DMs older than `now_id` may be meant for a turn that was lost, so they are shown back instead of locked in.
    """
    unfinished = (await tx.scalars(select(Game.id).where(Game.phase != Phase.ENDED).order_by(Game.id))).all()
    for game_id in unfinished:
        play = await store.load(tx, game_id)
        play.game.opened_by = now_id
        notice = GameWentBack(game=play.heading, as_of=as_of)
        play.post(notice)
        play.tell_gm(notice)
        await play.update_board()
    return len(unfinished)
