"""A player's side of a turn: the one action, and questions to the GM."""

from sqlalchemy import delete

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, HeldDm
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.gm import Question
from bot.survival.views.player import LockedIn
from bot.survival.views.public import Heading


async def check_can_act(runtime: Runtime, caller: Caller) -> Heading:
    """Refuse now what `act` would refuse, before the player has typed anything."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        _require_can_act(play, character)
        return play.heading


async def act(runtime: Runtime, caller: Caller, action: str) -> LockedIn:
    """Record the caller's action for this turn. Only the first counts."""
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        return await declare(play, character, action)


async def lock_in(runtime: Runtime, caller: Caller, message_id: int) -> LockedIn:
    """Make an echoed DM the caller's action."""
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        _require_can_act(play, character)
        return await declare(play, character, await _take_held_dm(play, character, message_id))


async def ask(runtime: Runtime, caller: Caller, message_id: int) -> Heading:
    """Pass an echoed DM to the GM as a question. It does not spend the turn."""
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        entry = play.journal(JournalKind.QUESTION, await _take_held_dm(play, character, message_id), character)
        entry.awaits_answer = True
        await tx.flush()
        play.tell_gm(Question(game=play.heading, question=visibility.journal_entry(play, entry)), caller.user_id)
        return play.heading


async def declare(play: GameInPlay, character: Character, action: str) -> LockedIn:
    """Record an action, and call the GM if it was the last one awaited. A refusal comes before any change."""
    action = limits.text(action, "An action", lengths.ACTION)
    _require_can_act(play, character)
    play.action_of(character).text = action
    if not play.late:
        play.call_gm("All actions are in.")
    await play.update_board()
    return LockedIn(game=play.heading, action=action)


def _require_can_act(play: GameInPlay, character: Character) -> None:
    if play.game.phase.running and (character.status is Status.DEAD or character.leaving):
        raise Refusal("You are out of this game, and only the living can act. You can join the next one.")
    if play.game.phase.running and play.declared(character) is not None:
        raise Refusal("You have acted this turn already, and only the first action counts. Wait for your result.")
    play.require(Phase.ACTING)


async def _take_held_dm(play: GameInPlay, character: Character, message_id: int) -> str:
    held = await play.tx.get(HeldDm, (character.id, message_id))
    if held is None:
        raise Refusal("That message has been used already. Send me a new one.")
    await play.tx.execute(delete(HeldDm).where(HeldDm.message_id == message_id))
    return held.text
