"""What an admin can do in a game with no GM. They may be playing, so none of it shows or names a character."""

from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import refereed, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import BarredPerson
from bot.survival.usecases import access
from bot.survival.usecases.seats import departures
from bot.survival.usecases.turns import clock
from bot.survival.views.caller import Caller


async def is_host(runtime: Runtime, caller: Caller) -> bool:
    async with runtime.reading() as tx:
        return (await access.as_onlooker(tx, caller, lock=False)).game.host_id == caller.user_id


async def pause(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Hold the turn, even once all have chosen, and return the game's name."""
    async with runtime.transaction() as tx:
        play = await as_host(tx, caller, game)
        await clock.hold(play, Fact(FactKind.PAUSED_BY, name=caller.name))
        return play.game.name


async def resume(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Go on with the time that was left, and return the game's name."""
    async with runtime.transaction() as tx:
        play = await as_host(tx, caller, game)
        await clock.release(play)
        return play.game.name


async def remove(runtime: Runtime, caller: Caller, who: int | str, game: str | None = None) -> tuple[str, Phase]:
    """Take a player out for good, by their id or their character's name. Return their name and the game's phase."""
    async with runtime.transaction() as tx:
        play = await as_host(tx, caller, game)
        if who != caller.user_id and any(each.player_id == caller.user_id for each in play.living):
            raise Refusal("You have a living character in this game, so you cannot remove a rival. Ask another admin.")
        character = play.seat_of(who) if isinstance(who, int) else refereed.living_by_name(play, who)
        if character is None or character.status is Status.DEAD or character.leaving:
            raise Refusal("That person is not playing in this game, or is out already. Pick someone from its board.")
        await departures.remove_in_public(play, character, by=caller.name)
        if play.game.phase is Phase.LOBBY:
            if character.player_id == play.game.host_id:
                play.game.host_id = None
                play.keep_a_host()
            await tx.merge(BarredPerson(game_id=play.game.id, user_id=character.player_id))
            play.queue_dm(
                character, play.line(FactKind.UNSEATED_BY_HOST, handed_back=visibility.sheet_as_typed(character))
            )
        else:
            play.queue_dm(character, play.line(FactKind.REMOVED_BY_HOST))
        return character.player_name, play.game.phase


async def as_host(tx: Transaction, caller: Caller, named: str | None) -> GameInPlay:
    """Load the game that a button belongs to, or that an admin's command means. The cog has checked who is asking."""
    play = await (access.as_onlooker(tx, caller) if caller.game_id else access.as_admin(tx, caller, named))
    if play.game.has_gm:
        raise Refusal("This game has a GM, who does that from /gm desk.")
    return play
