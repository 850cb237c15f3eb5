"""A player's side of a turn: the one action, and questions to the GM."""

from sqlalchemy import delete, func, select

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, HeldDm, JournalRow
from bot.survival.usecases import access, meetings
from bot.survival.usecases.gm import clock, rulings
from bot.survival.views.caller import Caller
from bot.survival.views.gm import Question
from bot.survival.views.player import LockedIn, Said
from bot.survival.views.public import Heading

MOST_QUESTIONS = 10
"""How many of one player's questions can wait for the GM, each of which is a DM to them."""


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
        return await _ask(play, character, await _take_held_dm(play, character, message_id))


async def ask_question(runtime: Runtime, caller: Caller, question: str, replying_to: int | None = None) -> Heading:
    """Ask the GM, dead or alive. `replying_to` is the journal entry of a whisper or an answer that they were sent."""
    question = limits.text(question, "A question", lengths.ACTION)
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        whisper = await tx.get(JournalRow, replying_to) if replying_to else None
        return await _ask(
            play, character, question, whisper if whisper and whisper.character_id == character.id else None
        )


async def say_held(runtime: Runtime, caller: Caller, message_id: int, meeting: int) -> Said:
    """Say an echoed DM in the caller's meeting."""
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        return await meetings.speak(play, character, await _take_held_dm(play, character, message_id), meeting)


async def declare(play: GameInPlay, character: Character, action: str) -> LockedIn:
    """Record an action, and call the GM if it was the last one awaited. A refusal comes before any change."""
    action = limits.text(action, "An action", lengths.ACTION)
    _require_can_act(play, character)
    row = play.action_of(character)
    rulings.take_back_action(row)  # the GM may have ruled a roll for them while they were silent
    row.text, row.person_id = action, character.player_id
    clock.watch_for_last_action(play)
    if not play.late:
        play.call_gm("All actions are in.")
    await play.update_board()
    return LockedIn(game=play.heading, action=action)


async def _ask(play: GameInPlay, character: Character, question: str, whisper: JournalRow | None = None) -> Heading:
    unanswered = select(func.count()).where(JournalRow.character_id == character.id, JournalRow.awaits_answer)
    if (await play.tx.scalar(unanswered) or 0) >= MOST_QUESTIONS:
        raise Refusal(f"{MOST_QUESTIONS} of your questions are waiting for the GM. Ask again when one is answered.")
    entry = play.journal(JournalKind.QUESTION, question, character)
    entry.awaits_answer, entry.answers_id = True, whisper.id if whisper else None
    await play.tx.flush()
    asked = visibility.journal_entry(play, entry, whisper.text if whisper else "")
    play.tell_gm(Question(game=play.heading, question=asked), character.player_id)
    return play.heading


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
