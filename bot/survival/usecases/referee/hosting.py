"""What the host of a game with no GM can do. They may be playing, so none of it shows or names a character."""

from dataclasses import dataclass
from datetime import timedelta

from bot import limits
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules import lengths, progress
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.referee import chance, forest
from bot.survival.storage import refereed, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases import access
from bot.survival.usecases.hosting import games
from bot.survival.usecases.lobby import judging
from bot.survival.usecases.referee import resolving
from bot.survival.usecases.seats import departures, waiting_list
from bot.survival.usecases.turns import clock
from bot.survival.views.caller import Caller
from bot.survival.views.public import GameBoard

TURN_LENGTH = timedelta(minutes=3)
SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=1), timedelta(hours=progress.LONGEST_TURN_HOURS)


@dataclass(frozen=True, slots=True)
class GameOptions:
    name: str
    turn_length: timedelta = TURN_LENGTH
    turns: int = forest.TURNS
    max_players: int = progress.MOST_PLAYERS


class NotAllReady(Refusal):
    """Starting now would cost these players their seats."""

    def __init__(self, game_id: int, players: list[str]) -> None:
        super().__init__(
            Text(
                "Not everyone has a character yet: {players}. Wait, or start without them.", players=", ".join(players)
            )
        )
        self.game_id = game_id


async def create(runtime: Runtime, caller: Caller, settings: GameOptions, guild_name: str) -> GameBoard:
    if not SHORTEST_TURN <= settings.turn_length <= LONGEST_TURN:
        raise Refusal("A turn can last from a minute to {days} days. Choose a length between.", days=LONGEST_TURN.days)
    game = Game(
        name=limits.line(settings.name, lengths.A_GAME_NAME),
        max_players=settings.max_players,
        last_turn=settings.turns,
        gm_name="",
        host_id=caller.user_id,
        referee_key=runtime.new_key(),
        turn_seconds=round(settings.turn_length.total_seconds()),
        has_chronicle=True,
        has_ghosts=True,
    )
    async with runtime.transaction() as tx:
        return visibility.board(await games.open_lobby(tx, caller, game, guild_name))


async def settings_of(runtime: Runtime, caller: Caller) -> tuple[GameOptions, bool]:
    """Return how the caller's game was set up, and whether they are its host."""
    async with runtime.reading() as tx:
        game = _without_gm(await access.as_onlooker(tx, caller, lock=False)).game
        settings = GameOptions(game.name, timedelta(seconds=game.turn_seconds or 0), game.last_turn, game.max_players)
        return settings, game.host_id == caller.user_id


async def start(runtime: Runtime, caller: Caller, game: str | None = None, *, need_all: bool = False) -> list[str]:
    """Open turn 1, and return the names of the players who lose their seats for want of a character."""
    async with runtime.transaction() as tx:
        play = await _as_host(tx, caller, game)
        play.require(Phase.LOBBY)
        ready = [character for character in play.characters if character.status is Status.APPROVED]
        if len(ready) < progress.FEWEST_PLAYERS:
            raise Refusal("A game needs two players who have a character. Wait for more to press Join and make one.")
        if need_all and (unready := [seat.player_name for seat in play.characters if seat not in ready]):
            raise NotAllReady(play.game.id, unready)
        await waiting_list.close(play)
        left_out = await judging.settle_cast(play)
        assert play.game.referee_key is not None
        for number, character in enumerate(chance.shuffled(play.game.referee_key, "numbers", ready)):
            character.number = number
        gifts = [refereed.gift(character) for character in refereed.cast(play)]
        resolving.enter(play, forest.plant(play.game.referee_key, gifts, play.game.last_turn))
        await judging.begin(play, caller.request_id)
        return left_out


async def pause(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Hold the turn, even once all have chosen, and return the game's name."""
    async with runtime.transaction() as tx:
        play = await _as_host(tx, caller, game)
        await clock.hold(play, Fact(FactKind.PAUSED_BY, name=caller.name))
        return play.game.name


async def resume(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Go on with the time that was left, and return the game's name."""
    async with runtime.transaction() as tx:
        play = await _as_host(tx, caller, game)
        await clock.release(play)
        return play.game.name


async def remove(runtime: Runtime, caller: Caller, player_id: int, game: str | None = None) -> Phase:
    """Take a player out, and return the game's phase."""
    async with runtime.transaction() as tx:
        play = await _as_host(tx, caller, game)
        character = play.seat_of(player_id)
        if character is None or character.status is Status.DEAD or character.leaving:
            raise Refusal("That person is not playing in this game, or is out already. Pick someone from its board.")
        if any(each.player_id == caller.user_id for each in play.living if each is not character):
            raise Refusal("You have a living character in this game, so you cannot remove a rival. Ask another admin.")
        await departures.remove_in_public(play, character, by=caller.name)
        if play.game.phase is Phase.LOBBY:
            play.queue_dm(
                character, play.line(FactKind.UNSEATED_BY_HOST, handed_back=visibility.sheet_as_typed(character))
            )
        else:
            play.queue_dm(character, play.line(FactKind.REMOVED_BY_HOST))
        return play.game.phase


async def _as_host(tx: Transaction, caller: Caller, named: str | None) -> GameInPlay:
    """Load the game that a button belongs to, or that an admin's command means. The cog has checked who is asking."""
    return _without_gm(await (access.as_onlooker(tx, caller) if caller.game_id else access.as_admin(tx, caller, named)))


def _without_gm(play: GameInPlay) -> GameInPlay:
    if play.game.has_gm:
        raise Refusal("This game has a GM, who does that from /gm desk.")
    return play
