"""Starting a game with no GM: when its host says so, or when its time has come."""

from sqlalchemy import delete

from bot import times
from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Runtime
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Phase, Starts, Status
from bot.survival.rules.referee import chance, forest
from bot.survival.storage import refereed, store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import BarredPerson, Game
from bot.survival.usecases.lobby import idling, judging, start_time
from bot.survival.usecases.referee import computers, hosting, resolving
from bot.survival.usecases.seats import waiting_list
from bot.survival.views.caller import Caller


class NotAllReady(Refusal):
    """Starting now would cost these players their seats."""

    def __init__(self, game_id: int, players: list[str]) -> None:
        super().__init__(
            Text(
                "Not everyone has a character yet: {players}. Wait, or start without them.", players=", ".join(players)
            )
        )
        self.game_id = game_id


async def start(runtime: Runtime, caller: Caller, game: str | None = None, *, need_all: bool = False) -> list[str]:
    """Open turn 1, and return the names of the players who lose their seats for want of a character."""
    async with runtime.transaction() as tx:
        play = await hosting.as_host(tx, caller, game)
        play.require(Phase.LOBBY)
        if not start_time.has_enough(play):
            if play.game.computers_for(people=1):
                raise Refusal("Nobody has a character yet. Press Join, then Build one for me.")
            raise Refusal("A game needs two players who have a character. Wait for more to press Join and make one.")
        if need_all and (unready := [each.player_name for each in play.characters if each.status is Status.SEATED]):
            raise NotAllReady(play.game.id, unready)
        return await _start(runtime, play, caller)


async def _start_if_due(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        game = play.game
        if game.starts_at is None or game.starts_at > tx.now:
            return
        game.starts_at = None
        if game.phase is Phase.LOBBY and start_time.has_enough(play):
            await _start(runtime, play, Caller(0, request_id=times.as_discord_id(tx.now)))
        elif game.phase is Phase.LOBBY:
            await idling.close(play, Fact(FactKind.TOO_FEW_TO_START, game.name))


START_DEADLINE = Deadline(Game.id, Game.starts_at, _start_if_due, Game.guild_id)
"""A start time is an appointment, so no outage moves it. One that was missed fires once people can play again."""


async def _start(runtime: Runtime, play: GameInPlay, by: Caller) -> list[str]:
    game, key = play.game, play.game.referee_key
    assert key is not None
    game.starts_at = None
    await waiting_list.close(play)
    await play.tx.execute(delete(BarredPerson).filter_by(game_id=game.id))  # nobody can join from now on
    left_out = await judging.settle_cast(play)
    others = tuple(character.id for character in play.characters if character.player_id != by.user_id)
    await computers.seat(runtime, play, key)
    for number, character in enumerate(chance.shuffled(key, "numbers", play.characters)):
        character.number = number
    gifts = [refereed.gift(character) for character in refereed.cast(play)]
    resolving.enter(play, forest.plant(key, gifts, game.last_turn))
    await judging.begin(play, by.request_id, mentioned=() if game.starts is Starts.BY_HAND else others)
    return left_out
