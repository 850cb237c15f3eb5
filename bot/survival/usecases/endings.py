"""The end of a game, and the reveals that anyone can look up."""

from sqlalchemy import delete, select

from bot.errors import Refusal
from bot.storage import old_keys
from bot.storage.runtime import Runtime
from bot.survival.rules.facts import Fact
from bot.survival.rules.progress import Ending, Phase
from bot.survival.storage import refereed, reveals
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import (
    BarredPerson,
    Character,
    FormerGm,
    FormerPlayer,
    Game,
    HeldDm,
    Life,
    PostedStats,
    WaitingPerson,
)
from bot.survival.usecases import access
from bot.survival.usecases.standings import forgetting
from bot.survival.usecases.turns import clock
from bot.survival.views.caller import Caller
from bot.survival.views.position import DeskPosition
from bot.survival.views.public import GameOver, Reveal


async def reveal_survivors(runtime: Runtime, caller: Caller) -> int:
    """Post the rolls of those who were alive when everyone lost. Return how many they are."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller, among=Game.ending == Ending.EVERYONE_LOSES, finished=True)
        if play.game.ending is not Ending.EVERYONE_LOSES:
            raise Refusal("Survivors can be revealed only after everyone has lost, when time runs out.")
        hidden = [character for character in play.living if not character.life.revealed]
        if not hidden:
            raise Refusal("The survivors have been revealed already.")
        for character in hidden:
            play.post(await reveal(play, character), about=character)
        return len(hidden)


async def end(play: GameInPlay, ending: Ending, why: Fact | None = None) -> None:
    """End the game and free its channel. Unless that can still be undone, drop what was kept only for playing it."""
    game = play.game
    game.phase, game.ending = Phase.ENDED, ending
    game.live_channel_id = game.next_gm_id = game.next_gm_name = game.handover_at = None
    game.wake_at = game.resolve_at = game.idle_at = None
    play.move_desk(DeskPosition())
    if game.cancelled_in is None:
        await clear_away(play)
    survivors = tuple(character.player_name for character in play.living)
    keys = await _game_keys(play)
    over = GameOver(game=play.heading, ending=ending, survivors=survivors, game_keys=keys, why=why)
    if not game.has_gm and ending is not Ending.CANCELLED:
        over = over.model_copy(update={"placings": refereed.placings(play), "awards": await refereed.awards(play)})
    play.post(over)
    await play.update_board()


async def _game_keys(play: GameInPlay) -> tuple[str, ...]:
    """Return the keys of the referee's random draws, unless the game was cancelled and so may yet go on."""
    key = play.game.referee_key
    if key is None or play.game.ending is Ending.CANCELLED:
        return ()
    return (*(old.key.hex() for old in await old_keys.before(play.tx, key)), key.hex())


async def clear_away(play: GameInPlay) -> None:
    """Drop what a game that is over for good kept only for playing it."""
    game, seats = play.game, [character.id for character in play.characters]
    game.scene, game.paused_at, game.cancelled_in, game.undo_until = "", None, None, None
    game.skip_scene = ""
    clock.stop(play)
    for character in play.characters:
        character.meeting = character.offered_to_id = character.offered_to_name = None
    await play.tx.execute(delete(PostedStats).where(PostedStats.game_id == game.id))
    await play.tx.execute(delete(WaitingPerson).where(WaitingPerson.game_id == game.id))
    await play.tx.execute(delete(HeldDm).where(HeldDm.character_id.in_(seats)))
    forgotten = select(BarredPerson.user_id).where(BarredPerson.game_id == game.id)
    await play.tx.execute(delete(FormerGm).where(FormerGm.game_id == game.id, FormerGm.user_id.in_(forgotten)))
    await play.tx.execute(delete(BarredPerson).where(BarredPerson.game_id == game.id))
    if game.ending is Ending.CANCELLED:  # any other game has yet to be counted
        await forgetting.release_skills(play)


async def reveal(play: GameInPlay, character: Character) -> Reveal:
    character.life.revealed = True
    return (await reveals.load(play, character))[-1]


async def revealed_lives(runtime: Runtime, caller: Caller, player_id: int) -> list[Reveal]:
    """Show each life of the character that someone plays or played that has been revealed, oldest first."""
    async with runtime.reading() as tx:
        played_before = Character.id.in_(select(FormerPlayer.character_id).filter_by(user_id=player_id))
        theirs = select(Character).where((Character.player_id == player_id) | played_before)
        revealed_in = theirs.join(Life).where(Life.revealed).with_only_columns(Character.game_id)
        play = await access.as_onlooker(tx, caller, lock=False, among=Game.id.in_(revealed_in))
        character = await tx.scalar(theirs.where(Character.game_id == play.game.id))
        if character is None or not (lives := await reveals.load(play, character)):
            raise Refusal("That person has no revealed character in this game. A record comes out at a death or a win.")
        return lives


async def revealed_life(runtime: Runtime, caller: Caller, character_id: int, died_turn: int | None) -> Reveal:
    """Show the life that a reveal was posted for, as its record now stands."""
    async with runtime.reading() as tx:
        play = await access.as_onlooker(tx, caller, lock=False)
        for life in await reveals.load(play, play.find(character_id)):
            if life.died_turn == died_turn:
                return life
        raise Refusal("That character has not been revealed.")
