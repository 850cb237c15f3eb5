"""Publishing a turn: results, deaths, reveals, and then the next turn or the end."""

from sqlalchemy import delete

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths, progress
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.storage import store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game, HeldDm, PostedStats
from bot.survival.usecases import access
from bot.survival.usecases.gm import clock
from bot.survival.views.caller import Caller
from bot.survival.views.player import Result
from bot.survival.views.position import DeskPosition
from bot.survival.views.public import GameOver, TurnClosed, TurnOpened


async def publish(runtime: Runtime, caller: Caller, scene: str | None = None, revision: int | None = None) -> int:
    """Publish the rolled turn and return its number. `revision` is that of the preview which the GM confirmed."""
    scene = limits.optional_text(scene, "A scene", lengths.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ROLLED)
        if revision not in (None, play.game.revision):
            raise Refusal("Something has changed since that preview, so nothing was published. Look it over again.")
        play.game.scene = scene or play.game.scene
        turn = play.game.turn
        await close_turn(play, caller.request_id)
        return turn


async def reveal_survivors(runtime: Runtime, caller: Caller) -> int:
    """Post the rolls of those who were alive when everyone lost. Return how many they are."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller, among=Game.ending == Ending.EVERYONE_LOSES)
        if play.game.ending is not Ending.EVERYONE_LOSES:
            raise Refusal("Survivors can be revealed only after everyone has lost on turn 72.")
        hidden = [character for character in play.living if not character.revealed]
        if not hidden:
            raise Refusal("The survivors have been revealed already.")
        for character in hidden:
            await _reveal(play, character)
        return len(hidden)


async def close_turn(play: GameInPlay, request_id: int) -> None:
    """Do all that a publish does. The preview runs this too, and undoes it."""
    game, closing = play.game, play.heading
    results = {c: visibility.result(c, game.turn, play.actions.get(c.id)) for c in play.living}
    for character, result in results.items():
        if result.die is not None:
            character.last_roll_turn = game.turn
    dead, killers = _apply_deaths(play)
    game.ending = ending = progress.ending(game.turn, len(play.living))

    if game.scene:
        play.journal(JournalKind.SCENE, game.scene)
    if game.scene or dead:
        play.post(TurnClosed(game=closing, scene=game.scene, dead=tuple(c.player_name for c in dead)))
    for character in dead + (play.living if ending is Ending.WINNER else []):
        await _reveal(play, character)
    if ending:
        await end(play, ending)
    else:
        await open_turn(play, request_id)

    for character, result in results.items():
        died = character in dead
        news = Result(
            game=closing,
            result=result,
            died=died,
            won=ending is Ending.WINNER and not died,
            new_lunacy=character.lunacy if character in killers and not died else None,
            next_turn=None if died or ending else game.turn,
            deadline=play.deadline,
        )
        play.tell(character, news)


async def open_turn(play: GameInPlay, request_id: int) -> None:
    """Ask for the next turn's actions."""
    game = play.game
    game.phase, game.scene, game.opened_by = Phase.ACTING, "", request_id
    game.turn += 1
    play.actions = {}
    clock.start(play)
    play.move_desk(DeskPosition())
    play.post(TurnOpened(game=play.heading, alive=len(play.living), deadline=play.deadline))
    await play.update_board()


async def end(play: GameInPlay, ending: Ending) -> None:
    """End the game, free its channel and drop what was kept only for playing it."""
    game = play.game
    game.phase, game.ending, game.scene = Phase.ENDED, ending, ""
    game.live_channel_id = game.paused_at = game.next_gm_id = game.next_gm_name = game.handover_at = None
    clock.stop(play)
    play.move_desk(DeskPosition())
    await play.tx.execute(delete(PostedStats).where(PostedStats.game_id == game.id))
    await play.tx.execute(
        delete(HeldDm).where(HeldDm.character_id.in_([character.id for character in play.characters]))
    )
    play.post(GameOver(game=play.heading, ending=ending, survivors=tuple(c.player_name for c in play.living)))
    await play.update_board()


def _apply_deaths(play: GameInPlay) -> tuple[list[Character], list[Character]]:
    """Make all of the turn's deaths happen together. Return the dead, and their killers."""
    dead = [character for character in play.living if character.doomed or character.leaving]
    killers = [play.find(victim.killer_id) for victim in dead if victim.killer_id]
    for victim in dead:
        victim.status, victim.died_turn = Status.DEAD, play.game.turn
    for killer in killers:
        killer.lunacy += 1
    return dead, killers


async def _reveal(play: GameInPlay, character: Character) -> None:
    character.revealed = True
    play.post(visibility.reveal(play, character, await store.history(play.tx, character)), about=character)
