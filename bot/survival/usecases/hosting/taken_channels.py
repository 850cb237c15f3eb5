"""A channel has one game at a time. A member's game gives way to an admin, and to anyone if it keeps others out."""

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Transaction
from bot.survival.rules.progress import MEMBERS_HOUR, Phase, Status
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


async def in_the_way(other: GameInPlay, why: Text, member_id: int | None, *, can_join: bool = False) -> GameInTheWay:
    """Return the refusal for an admin or else for this member, which says what a cancel would end."""
    game, can_cancel = other.game, await gives_way(other, member_id)
    if member_id is None:
        people = sum(not each.is_computer for each in other.characters)
        offer = Text.plural(
            "A member opened {game}, and {count} person is in it.",
            "A member opened {game}, and {count} people are in it.",
            people,
            game=game.name,
        )
    elif member_id == game.host_id:
        offer = Text("Nobody else is playing in it, so you may cancel it.")
    else:
        offer = Text("Its host has had this channel for an hour, and nobody else is playing, so you may cancel it.")
    message = why.then(offer if can_cancel else None)
    return GameInTheWay(message, game.id, can_join=can_join, can_cancel=can_cancel, as_admin=member_id is None)


async def claim(tx: Transaction, game: Game, if_taken: Text = CHANNEL_TAKEN, *, member_id: int | None = None) -> None:
    """Make a game its channel's live game, for an admin or else for this member."""
    others = select(Game.id).where(Game.live_channel_id == game.channel_id, Game.id.is_distinct_from(game.id))
    why = if_taken if member_id is None else TAKEN_FOR_A_MEMBER
    if other_id := await tx.scalar(others):
        other = await store.load(tx, other_id, lock=False)
        can_join = member_id is not None and other.game.phase is Phase.LOBBY and not other.is_full
        raise await in_the_way(other, LOBBY_IS_OPEN if can_join else why, member_id, can_join=can_join)
    game.live_channel_id = game.channel_id
    tx.add(game)
    try:
        await tx.flush()
    except IntegrityError:  # another request came at the same moment
        raise Refusal(why) from None


async def gives_way(play: GameInPlay, member_id: int | None) -> bool:
    """Tell whether a game may be cancelled to free its channel, by an admin or else by this member.

    For a member, no person but its host may have a character in it. And they must be that host, unless the host has
    had the channel for an hour. Earlier games count towards the hour, or one after another would keep the channel.
    """
    game, an_hour_ago = play.game, play.tx.now - MEMBERS_HOUR
    if not game.by_member or member_id is None:
        return game.by_member
    people = (
        each for each in play.characters if not (each.is_computer or each.leaving or each.status is Status.SEATED)
    )
    if any(each.player_id != game.host_id for each in people):
        return False
    theirs = select(Game.id).filter_by(channel_id=game.channel_id, host_id=game.host_id).limit(1)
    is_recent = (Game.id == game.id) | (Game.opened_at >= an_hour_ago - MEMBERS_HOUR)
    return member_id == game.host_id or bool(
        await play.tx.scalar(theirs.where(Game.opened_at <= an_hour_ago, is_recent))
    )
