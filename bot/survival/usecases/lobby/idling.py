"""Closes a lobby that is never started, which would go on taking the sheets that its players mean for other games."""

from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import IDLE_LOBBY, IDLE_WARNING, Phase
from bot.survival.storage import revision, store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases import access
from bot.survival.usecases.hosting import games
from bot.survival.views.caller import Caller
from bot.survival.views.player import PlainLine
from bot.survival.views.public import LobbyIsIdle


async def keep_open(runtime: Runtime, caller: Caller) -> str:
    """Start a lobby's idle time again, and return the game's name."""
    async with runtime.transaction() as tx:
        play = await access.as_onlooker(tx, caller)
        if play.game.phase is not Phase.LOBBY:
            raise Refusal("That game has started or ended since, so it has no lobby to keep open.")
        if caller.user_id not in (play.game.gm_id, play.game.host_id) and not play.seat_of(caller.user_id):
            raise Refusal("Only whoever runs it or one of its players can keep a lobby open. Joining it does so too.")
        revision.note_activity(tx, play.game)
        return play.game.name


async def _warn_or_close(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        game = play.game
        if game.idle_at is None or game.idle_at > tx.now:
            return
        if game.phase is not Phase.LOBBY:
            game.idle_at = None
        elif game.by_member:
            await close(play, Fact(FactKind.NOT_STARTED_IN_TIME, game.name))
        elif game.warned_of_idling:
            await close(play, Fact(FactKind.LOBBY_CLOSED, game.name, number=IDLE_LOBBY.days))
        else:
            game.idle_at, game.warned_of_idling = tx.now + IDLE_WARNING, True
            warning = LobbyIsIdle(game=play.heading, closes_at=game.idle_at)
            play.post(warning)
            play.queue_dm_to_host(warning)


async def close(play: GameInPlay, closed: Fact) -> None:
    """Cancel a lobby, and give each player their sheet back."""
    await games.call_off(play, closed)
    if not play.seat_of(play.game.host_id or 0):
        play.queue_dm_to_host(PlainLine(text=closed))
    for character in play.characters:
        play.queue_dm(character, PlainLine(text=closed, handed_back=visibility.sheet_as_typed(character)))


IDLE_DEADLINE = Deadline(Game.id, Game.idle_at, _warn_or_close, Game.guild_id)
