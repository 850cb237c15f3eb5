"""Publishing a turn: results, deaths, reveals, and then the next turn or the end."""

from collections.abc import Sequence

from bot.errors import Refusal
from bot.survival.rules import progress
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.rules.referee import knowledge
from bot.survival.rules.referee.events import RefereeEvent
from bot.survival.storage import refereed, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character
from bot.survival.usecases import endings, ghosts, meetings
from bot.survival.usecases.story import tracking
from bot.survival.usecases.turns import clock
from bot.survival.views.player import Ended, Result, TheEnd
from bot.survival.views.position import DeskPosition
from bot.survival.views.public import Reveal, TurnClosed, TurnOpened

REVEALS_AHEAD = 2
"""How many reveals go before the next turn's post. It must be among the five posts that a channel takes at once."""


def require_ready(play: GameInPlay, revision: int | None) -> None:
    """Refuse a turn that is not rolled, or is no longer as the GM saw it at this revision."""
    play.require(Phase.ROLLED)
    if revision not in (None, play.game.revision):
        raise Refusal("Something has changed since that preview, so nothing was published. Look it over again.")


async def close_turn(play: GameInPlay, request_id: int, events: tuple[RefereeEvent, ...] | None = None) -> None:
    """Publish the turn. The preview runs this too, and undoes it. With no GM, `events` replace the narration."""
    game, closing = play.game, play.heading
    results = {c: visibility.result(visibility.present_turn(play, c)) for c in play.living}
    play.journal(JournalKind.PUBLISHED)
    for character in play.living:
        if (action := play.actions.get(character.id)) and (action.parts or action.no_roll):
            character.last_roll_turn = game.turn
    worn_off = tracking.publish_states(play)
    dead, killers = _apply_deaths(play)
    partings = meetings.take_out(play, dead)
    game.ending = ending = progress.ending(game.turn, len(play.living), game.last_turn)

    if game.scene:
        play.journal(JournalKind.SCENE, game.scene)
    if game.scene or dead:
        play.post(TurnClosed(game=closing, scene=game.scene, dead=tuple(c.player_name for c in dead)))
    revealed = [(c, await endings.reveal(play, c)) for c in dead + (play.living if ending is Ending.WINNER else [])]
    _post_reveals(play, revealed[:REVEALS_AHEAD], "first")
    if ending:
        await endings.end(play, ending)
    else:
        await open_turn(play, request_id)
    _post_reveals(play, revealed[:REVEALS_AHEAD], "rest")
    _post_reveals(play, revealed[REVEALS_AHEAD:], "all")

    ghosts.queue_turn(play, closing)
    end = TheEnd(ending, tuple(character.player_name for character in play.living)) if ending else None
    for character in play.characters:
        if end and character not in results:
            play.queue_dm(character, Ended(game=closing, end=end))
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
            worn_off=worn_off.get(character, ()),
            end=end,
            free_on=character.free_on if not ending and play.is_busy(character) else None,
            in_meeting=bool(character.meeting and not ending),
            tale=None if events is None else refereed.turn_story(play, closing.turn, events, character),
            outlook=refereed.outlook(play, character),
        )
        play.queue_dm(character, news)
    if not ending:
        for character, line in partings:  # after the results, which explain them
            play.queue_dm(character, line)


async def open_turn(play: GameInPlay, request_id: int) -> None:
    play.game.scene, play.actions = "", {}
    await begin_turn(play, play.game.turn + 1, request_id)


async def begin_turn(play: GameInPlay, turn: int, request_id: int, passed: int = 0) -> None:
    """Open `turn`, after `passed` skipped turns. `play.actions` must already hold that turn's actions."""
    game = play.game
    game.phase, game.turn, game.opened_by, game.skip_scene = Phase.ACTING, turn, request_id, ""
    for character in play.living:
        if (busy := play.is_busy(character)) or character.id in play.actions:
            play.action_of(character).busy = busy
    clock.start(play)
    play.move_desk(DeskPosition())
    landmarks = knowledge.landmarks(game.forest) if game.forest else ()
    play.post(
        TurnOpened(
            game=play.heading, alive=len(play.living), deadline=play.deadline, landmarks=landmarks, passed=passed
        )
    )
    await play.update_board()


def _apply_deaths(play: GameInPlay) -> tuple[list[Character], list[Character]]:
    """Make all of the turn's deaths happen together. Return the dead, and their killers."""
    dead = [character for character in play.living if character.doomed or character.leaving]
    killers = [play.find(victim.life.killer_id) for victim in dead if victim.life.killer_id]
    for victim in dead:
        victim.status, victim.life.died_turn, victim.life.lunacy = Status.DEAD, play.game.turn, victim.lunacy
        victim.free_on = 0
        victim.offered_to_id = victim.offered_to_name = None
    for killer in killers:
        killer.lunacy += 1
    return dead, killers


def _post_reveals(play: GameInPlay, revealed: Sequence[tuple[Character, Reveal]], pages: str) -> None:
    for character, reveal in revealed:
        play.post(reveal.model_copy(update={"pages": pages}), about=character)
