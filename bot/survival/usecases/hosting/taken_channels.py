"""A channel has one game at a time. A member's game gives way to an admin, and to anyone if it keeps others out."""

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Transaction
from bot.survival.rules.progress import MEMBERS_HOUR, Phase
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game

CHANNEL_TAKEN = Text("This channel has a game already. Finish or cancel it, or use another channel.")
TAKEN_FOR_A_MEMBER = Text("This channel has a game already. Wait for its end, or use another channel.")
LOBBY_IS_OPEN = Text("This channel has a lobby already. Join that one, or use another channel.")


class GameInTheWay(Refusal):
    """Another game must end first. The asker may be able to join it, or to cancel it."""

    def __init__(self, message: Text, game_id: int, *, can_join: bool, can_cancel: bool, as_admin: bool) -> None:
        super().__init__(message)
        self.game_id, self.can_join, self.can_cancel, self.as_admin = game_id, can_join, can_cancel, as_admin


async def claim(tx: Transaction, game: Game, if_taken: Text = CHANNEL_TAKEN, *, member_id: int | None = None) -> None:
    """Make a game its channel's live game, for an admin or else for this member."""
    others = select(Game.id).where(Game.live_channel_id == game.channel_id, Game.id.is_distinct_from(game.id))
    if other_id := await tx.scalar(others):
        other = await store.load(tx, other_id, lock=False)
        can_join = member_id is not None and other.game.phase is Phase.LOBBY and not other.is_full
        raise GameInTheWay(
            if_taken if member_id is None else LOBBY_IS_OPEN if can_join else TAKEN_FOR_A_MEMBER,
            other_id,
            can_join=can_join,
            can_cancel=await gives_way(other, member_id),
            as_admin=member_id is None,
        )
    game.live_channel_id = game.channel_id
    tx.add(game)
    try:
        await tx.flush()
    except IntegrityError:  # another request came at the same moment
        raise Refusal(if_taken if member_id is None else TAKEN_FOR_A_MEMBER) from None


async def gives_way(play: GameInPlay, member_id: int | None) -> bool:
    """Tell whether a game may be cancelled to free its channel, by an admin or else by this member.

    A member may only if nobody but its host is in it, and they are that host or the host has had the channel an hour.
    An earlier game counts towards the hour, so that opening one after another does not keep the channel.
    """
    game, an_hour_ago = play.game, play.tx.now - MEMBERS_HOUR
    if not game.by_member or member_id is None:
        return game.by_member
    if any(not each.is_computer and each.player_id != game.host_id for each in play.characters):
        return False
    theirs = select(Game.id).filter_by(channel_id=game.channel_id, host_id=game.host_id).limit(1)
    is_recent = (Game.id == game.id) | (Game.opened_at >= an_hour_ago - MEMBERS_HOUR)
    return member_id == game.host_id or bool(
        await play.tx.scalar(theirs.where(Game.opened_at <= an_hour_ago, is_recent))
    )
