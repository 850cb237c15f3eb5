"""What a restore means for the games that were unfinished."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import select

from bot import dice
from bot.dice import OldKey
from bot.storage import old_keys
from bot.storage.runtime import Transaction
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases.lobby import start_time
from bot.survival.usecases.turns import clock
from bot.survival.views.public import GameWentBack

NewKey = Callable[[], bytes]


async def go_back(tx: Transaction, as_of: datetime | None, new_key: NewKey, *, now_id: int) -> int:
    """Give each game that can go on new keys, and tell its channel and its GM or host. Return how many that is.

    DMs older than `now_id` may be meant for a turn that was lost, so they are shown back instead of locked in.
    """
    can_go_on = (Game.phase != Phase.ENDED) | Game.undo_until.is_not(None)  # downtime extends `undo_until`
    game_ids = (await tx.scalars(select(Game.id).where(can_go_on).order_by(Game.id))).all()
    for game_id in game_ids:
        play = await store.load(tx, game_id)
        game = play.game
        game.opened_by = now_id
        has_begun = (game.cancelled_in or game.phase) is not Phase.LOBBY
        if has_begun:
            await _renew_committed_keys(play, new_key)
        else:
            _renew_lobby_keys(play, new_key)
            await start_time.go_on(play)
        _pause_if_overdue(play)
        notice = GameWentBack(
            game=play.heading,
            as_of=as_of,
            cancelled=game.cancelled_in is not None,
            commitments=tuple((each.player_name, dice.commitment(each.life.key)) for each in play.living),
            game_commitment=dice.commitment(game.referee_key) if game.referee_key and has_begun else None,
            paused=game.paused_at is not None,
        )
        play.post(notice)
        play.queue_dm_to_host(notice)
        await play.update_board()
    return len(game_ids)


def _pause_if_overdue(play: GameInPlay) -> None:
    """Pause an overdue game with no GM until a move, or it would play on before the players knew that it was back."""
    if not play.game.has_gm and play.playing and play.deadline and play.deadline <= play.tx.now:
        play.game.paused_at, play.game.waits_for_a_move = play.tx.now, True
        clock.start(play)


async def _renew_committed_keys(play: GameInPlay, new_key: NewKey) -> None:
    game = play.game
    for character in play.living:
        life, action = character.life, play.actions.get(character.id)
        action_sent = bool(action and action.die is None and (action.text is not None or action.parts))
        old, life.key = OldKey(life.key, until=life.rolls, action_sent=action_sent), new_key()
        await old_keys.record(play.tx, game.guild_id, old, life.key)
    if game.referee_key:
        old, game.referee_key = OldKey(game.referee_key, until=game.turn), new_key()
        await old_keys.record(play.tx, game.guild_id, old, game.referee_key)


def _renew_lobby_keys(play: GameInPlay, new_key: NewKey) -> None:
    """Replace a lobby's keys, since the game may have started and revealed them after the backup was made."""
    for character in play.characters:
        character.life.key = new_key()
    if play.game.referee_key:
        play.game.referee_key = new_key()
