"""Creating a game, and cancelling it."""

from sqlalchemy.exc import IntegrityError

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import progress
from bot.survival.rules.progress import Ending, Status
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases import access
from bot.survival.usecases.gm import publishing
from bot.survival.usecases.handover import require_human
from bot.survival.views.caller import Caller, Person
from bot.survival.views.player import PlainLine
from bot.survival.views.public import GameBoard


async def create(
    runtime: Runtime,
    caller: Caller,
    name: str,
    *,
    guild_name: str,
    gm: Person | None = None,
    turn_hours: int | None = None,
    max_players: int = progress.MOST_PLAYERS,
) -> GameBoard:
    """Open a lobby in the caller's channel."""
    gm = gm or Person(caller.user_id, caller.name)
    require_human(gm)
    if not progress.FEWEST_PLAYERS <= max_players <= progress.MOST_PLAYERS:
        raise Refusal(
            f"A game is for {progress.FEWEST_PLAYERS} to {progress.MOST_PLAYERS} players. Choose a number between."
        )
    if turn_hours is not None and not 1 <= turn_hours <= progress.LONGEST_TURN_HOURS:
        raise Refusal(f"A turn can last from 1 to {progress.LONGEST_TURN_HOURS} hours. Choose a number between.")
    game = Game(
        guild_id=caller.guild_id,
        guild_name=guild_name,
        channel_id=caller.channel_id,
        live_channel_id=caller.channel_id,
        name=limits.name(name, "A game's name"),
        gm_id=gm.id,
        gm_name=gm.name,
        turn_hours=turn_hours,
        max_players=max_players,
    )
    async with runtime.transaction() as tx:
        tx.add(game)
        try:
            await tx.flush()
        except IntegrityError:
            raise Refusal("This channel has a game already. Finish or cancel it, or use another channel.") from None
        play = GameInPlay(tx, game, [], {})
        play.call_gm("You are the GM of this game. Your desk comes back whenever there is something to do.")
        return visibility.board(play)


async def cancel(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """End a game with no winner and no reveals, and return its name."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        await publishing.end(play, Ending.CANCELLED)
        word = PlainLine(text=f"{play.game.name} has been cancelled by an admin. No living character is revealed.")
        for character in play.characters:
            if character.status is not Status.DEAD:
                play.tell(character, word)
        play.tell_gm(word)
        return play.game.name


async def game_names(runtime: Runtime, guild_id: int) -> dict[int, str]:
    """Return the names of a server's unfinished games, by id."""
    async with runtime.reading() as tx:
        return {game.id: game.name for game in await access.live_games(tx, guild_id)}
