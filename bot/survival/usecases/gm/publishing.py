"""Publishing a turn: results, deaths, reveals, and then the next turn or the end."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import progress
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.storage import reveals, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, ForgottenPerson, FormerGm, Game, HeldDm, PostedStats, WaitingPerson
from bot.survival.usecases import access, meetings
from bot.survival.usecases.gm import clock, drafts, story
from bot.survival.views.caller import Caller
from bot.survival.views.player import Result
from bot.survival.views.position import DeskPosition
from bot.survival.views.public import GameOver, Reveal, TurnClosed, TurnOpened

REVEALS_AHEAD = 2
"""A channel takes five posts at once. With the scene, this many leaves room for the next turn's post among them."""


async def publish(runtime: Runtime, caller: Caller, scene: str | None = None, revision: int | None = None) -> int:
    """Publish the rolled turn and return its number. `revision` is that of the preview which the GM confirmed."""
    scene = drafts.checked_scene(scene)
    async with runtime.transaction() as tx:
        return await publish_turn(await access.as_gm(tx, caller), caller.request_id, scene, revision)


async def publish_turn(play: GameInPlay, request_id: int, scene: str, revision: int | None = None) -> int:
    """Close the turn of a loaded game, or refuse if it is not ready. Return its number."""
    play.require(Phase.ROLLED)
    if revision not in (None, play.game.revision):
        raise Refusal("Something has changed since that preview, so nothing was published. Look it over again.")
    story.require_conditions_read(play, "publish")
    play.game.scene = scene or play.game.scene
    turn = play.game.turn
    await close_turn(play, request_id)
    return turn


async def reveal_survivors(runtime: Runtime, caller: Caller) -> int:
    """Post the rolls of those who were alive when everyone lost. Return how many they are."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller, among=Game.ending == Ending.EVERYONE_LOSES, finished=True)
        if play.game.ending is not Ending.EVERYONE_LOSES:
            raise Refusal("Survivors can be revealed only after everyone has lost on turn 72.")
        hidden = [character for character in play.living if not character.revealed]
        if not hidden:
            raise Refusal("The survivors have been revealed already.")
        for character in hidden:
            play.post(await _reveal(play, character), about=character)
        return len(hidden)


async def close_turn(play: GameInPlay, request_id: int) -> None:
    """Do all that a publish does. The preview runs this too, and undoes it."""
    game, closing = play.game, play.heading
    results = {c: visibility.result(c, game.turn, play.actions.get(c.id)) for c in play.living}
    for character, result in results.items():
        if result.die is not None:
            character.last_roll_turn = game.turn
    story.publish_states(play)
    dead, killers = _apply_deaths(play)
    meetings.take_out(play, dead)
    game.ending = ending = progress.ending(game.turn, len(play.living))

    if game.scene:
        play.journal(JournalKind.SCENE, game.scene)
    if game.scene or dead:
        play.post(TurnClosed(game=closing, scene=game.scene, dead=tuple(c.player_name for c in dead)))
    revealed = [(c, await _reveal(play, c)) for c in dead + (play.living if ending is Ending.WINNER else [])]
    _post_reveals(play, revealed[:REVEALS_AHEAD], "first")
    if ending:
        await end(play, ending)
    else:
        await open_turn(play, request_id)
    _post_reveals(play, revealed[:REVEALS_AHEAD], "rest")
    _post_reveals(play, revealed[REVEALS_AHEAD:], "all")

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
            state=None if died else visibility.own_state(character, closing.turn + 1),
            in_meeting=bool(character.meeting and not ending),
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
    """End the game and free its channel. Unless that can still be undone, drop what was kept only for playing it."""
    game = play.game
    game.phase, game.ending = Phase.ENDED, ending
    game.live_channel_id = game.next_gm_id = game.next_gm_name = game.handover_at = game.wake_at = None
    play.move_desk(DeskPosition())
    if game.cancelled_in is None:
        await clear_away(play)
    play.post(GameOver(game=play.heading, ending=ending, survivors=tuple(c.player_name for c in play.living)))
    await play.update_board()


async def clear_away(play: GameInPlay) -> None:
    """Drop what a game that is over for good kept only for playing it."""
    game, seats = play.game, [character.id for character in play.characters]
    game.scene, game.paused_at, game.cancelled_in, game.undo_until = "", None, None, None
    clock.stop(play)
    for character in play.characters:
        character.meeting = character.offered_to_id = character.offered_to_name = None
    await play.tx.execute(delete(PostedStats).where(PostedStats.game_id == game.id))
    await play.tx.execute(delete(WaitingPerson).where(WaitingPerson.game_id == game.id))
    await play.tx.execute(delete(HeldDm).where(HeldDm.character_id.in_(seats)))
    forgotten = select(ForgottenPerson.user_id).where(ForgottenPerson.game_id == game.id)
    await play.tx.execute(delete(FormerGm).where(FormerGm.game_id == game.id, FormerGm.user_id.in_(forgotten)))
    await play.tx.execute(delete(ForgottenPerson).where(ForgottenPerson.game_id == game.id))


def _apply_deaths(play: GameInPlay) -> tuple[list[Character], list[Character]]:
    """Make all of the turn's deaths happen together. Return the dead, and their killers."""
    dead = [character for character in play.living if character.doomed or character.leaving]
    killers = [play.find(victim.killer_id) for victim in dead if victim.killer_id]
    for victim in dead:
        victim.status, victim.died_turn = Status.DEAD, play.game.turn
        victim.offered_to_id = victim.offered_to_name = None
    for killer in killers:
        killer.lunacy += 1
    return dead, killers


async def _reveal(play: GameInPlay, character: Character) -> Reveal:
    character.revealed = True
    return (await reveals.load(play, character))[-1]


def _post_reveals(play: GameInPlay, revealed: Sequence[tuple[Character, Reveal]], pages: str) -> None:
    for character, reveal in revealed:
        play.post(reveal.model_copy(update={"pages": pages}), about=character)
