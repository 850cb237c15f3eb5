"""Ghosts: dead players who talk among themselves. With a GM they also read the story, and can never be revived."""

from sqlalchemy import select

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Status
from bot.survival.storage import refereed, store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, JournalRow
from bot.survival.usecases import access
from bot.survival.usecases.history import chronicle
from bot.survival.usecases.inbox import inboxes
from bot.survival.views.caller import Caller
from bot.survival.views.ghosts import GhostPage, TurnForGhosts
from bot.survival.views.history import Report
from bot.survival.views.public import Heading

_MAKE_A_CHAPTER = (JournalKind.PUBLISHED, JournalKind.TIME_PASSED)


async def standing(runtime: Runtime, caller: Caller) -> tuple[Heading, bool]:
    """Return the game, and whether watching would stop the caller being revived. Refuse someone who may not watch."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        _require_may_watch(play, character)
        return play.heading, play.game.has_gm and play.game.phase.running and not character.is_ghost


async def watch(runtime: Runtime, caller: Caller) -> None:
    """Make the caller a ghost. A second time changes nothing."""
    async with runtime.transaction() as tx:
        await inboxes.lock(tx, caller.user_id, unread_from=caller.request_id)
        play, character = await access.as_player(tx, caller)
        _require_may_watch(play, character)
        if not character.is_ghost:
            character.is_ghost = True
            play.journal(JournalKind.GHOST, character=character)


async def read(runtime: Runtime, caller: Caller, turn: int | None = None) -> GhostPage:
    """Show a ghost one turn, by default the latest that they can read. Turn 0 is the cast."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        if not character.is_ghost:
            raise Refusal("Only a ghost can read that. A dead player becomes one with /survival watch.")
        return await _page(play, turn, character)


async def delivered(runtime: Runtime, notice: TurnForGhosts) -> GhostPage | None:
    """Return the ghosts' page for the notice's turn, or None if the game has been deleted."""
    async with runtime.reading() as tx:
        play = await store.find(tx, notice.game.game_id, lock=False)
        return await _page(play, notice.game.turn) if play else None


def queue_turn(play: GameInPlay, published: Heading) -> None:
    for ghost in play.ghosts if play.game.has_gm else ():
        play.queue_dm(ghost, TurnForGhosts(game=published))


def _require_may_watch(play: GameInPlay, character: Character) -> None:
    if not play.game.has_ghosts:
        raise Refusal("This game's lobby announced no ghosts, so nobody can watch it.")
    if character.status is not Status.DEAD:
        raise Refusal("Only the dead can watch as ghosts. Nothing was changed.")
    if play.game.ending is Ending.CANCELLED and not character.is_ghost:
        raise Refusal("That game was cancelled, so its living characters stay secret.")


async def _page(play: GameInPlay, turn: int | None, ghost: Character | None = None) -> GhostPage:
    has_story = play.ghosts_read_the_story
    is_readable = JournalRow.kind == JournalKind.GHOST_TALK
    if has_story:
        is_readable |= JournalRow.kind.in_(_MAKE_A_CHAPTER) & (JournalRow.turn <= play.last_published)
    readable = select(JournalRow.turn).distinct().where(JournalRow.game_id == play.game.id, is_readable)
    turns = {0, *await play.tx.scalars(readable)}
    if turn is None:
        turn = play.last_published if has_story else play.game.turn
    turn = max(each for each in turns if each <= max(turn, 0))
    chapters = await chronicle.chapters(play, range(turn, turn + 1), Report.GHOSTS, ghost.muted if ghost else ())
    known = [character for character in play.characters if has_story or character.life.revealed]
    return GhostPage(
        game=play.heading,
        turn=turn,
        earlier=max((each for each in turns if each < turn), default=None),
        later=min((each for each in turns if each > turn), default=None),
        passages=chapters[0].passages if chapters else (),
        cast=() if turn else await chronicle.cast(play, known),
        can_talk=play.game.phase.running,
        has_story=has_story,
        can_vote=ghost is not None and refereed.can_vote(play, ghost),
    )
