"""Words besides actions and talk: a player's questions, and the GM's whispers, answers and announcements."""

from collections.abc import Sequence

from sqlalchemy import func, select

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, JournalRow
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, NameOrId
from bot.survival.views.gm import Question
from bot.survival.views.player import Whisper
from bot.survival.views.public import Announcement, Heading

MOST_QUESTIONS = 10
"""How many of one player's questions can wait for the GM, each of which is a DM to them."""


async def whisper(
    runtime: Runtime, caller: Caller, to: Sequence[NameOrId], text: str, picture: bytes | None = None
) -> list[str]:
    """DM some players, none of whom learns of the others. Return their characters' names."""
    text = limits.text(text, lengths.A_WHISPER)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        listeners = dict.fromkeys(map(play.find, to))
        for character in listeners:
            play.require_player(character)
            entry = await _write(play, JournalKind.WHISPER, text, character, picture)
            play.queue_dm(
                character, Whisper(game=play.heading, text=text, entry_id=entry.id, has_picture=bool(picture))
            )
        return [play.name_of(character) for character in listeners]


async def answer(runtime: Runtime, caller: Caller, question_id: int, text: str) -> None:
    """Answer a player's question. With no text, it is dismissed."""
    text = limits.optional_text(text, lengths.AN_ANSWER)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        question = await tx.get(JournalRow, question_id)
        if not (question and question.game_id == play.game.id and question.awaits_answer and question.character_id):
            raise Refusal("That question has been dealt with. To say more, whisper to the player.")
        question.awaits_answer, question.dismissed = False, not text
        if text and question.kind is JournalKind.QUESTION:
            asker = play.find(question.character_id)
            entry = await _write(play, JournalKind.ANSWER, text, asker)
            entry.answers_id = question.id
            play.queue_dm(asker, Whisper(game=play.heading, text=text, question=question.text, entry_id=entry.id))


async def announce(runtime: Runtime, caller: Caller, text: str, picture: bytes | None = None) -> None:
    text = limits.text(text, lengths.AN_ANNOUNCEMENT)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        entry = await _write(play, JournalKind.ANNOUNCEMENT, text, None, picture)
        play.post(Announcement(game=play.heading, text=text, picture_id=entry.id if picture else None))


async def picture_of(runtime: Runtime, entry_id: int) -> bytes | None:
    """Return the picture that goes with a queued message, unless it has been erased since."""
    async with runtime.reading() as tx:
        return await tx.scalar(select(JournalRow.picture).where(JournalRow.id == entry_id))


async def ask_question(runtime: Runtime, caller: Caller, question: str, replying_to: int | None = None) -> Heading:
    """Send the GM a question, even from a dead player. `replying_to` is the journal id of a whisper or answer."""
    question = limits.text(question, lengths.A_QUESTION)
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        whisper = await tx.get(JournalRow, replying_to) if replying_to else None
        return await pass_to_gm(
            play, character, question, whisper if whisper and whisper.character_id == character.id else None
        )


async def pass_to_gm(
    play: GameInPlay, character: Character, question: str, whisper: JournalRow | None = None
) -> Heading:
    if not play.game.has_gm:
        raise Refusal("This game has no GM to ask: I referee it. See /survival rules, or /help for your first steps.")
    unanswered = select(func.count()).where(JournalRow.character_id == character.id, JournalRow.awaits_answer)
    if (await play.tx.scalar(unanswered) or 0) >= MOST_QUESTIONS:
        raise Refusal(
            "{limit} of your questions are waiting for the GM. Ask again when one is answered.",
            limit=MOST_QUESTIONS,
        )
    entry = play.journal(JournalKind.QUESTION, question, character)
    entry.awaits_answer, entry.answers_id = True, whisper.id if whisper else None
    await play.tx.flush()
    asked = visibility.journal_entry(entry, play.names(), whisper.text if whisper else "")
    play.queue_dm_to_gm(Question(game=play.heading, question=asked), character.player_id)
    return play.heading


async def picture(runtime: Runtime, caller: Caller, entry_id: int) -> bytes:
    async with runtime.reading() as tx:
        _, character = await access.as_player(tx, caller, lock=False)
        found = await tx.scalar(select(JournalRow.picture).filter_by(id=entry_id, character_id=character.id))
        if found is None:
            raise Refusal("That picture is no longer there.")
        return found


async def _write(
    play: GameInPlay, kind: JournalKind, text: str, to: Character | None, picture: bytes | None = None
) -> JournalRow:
    entry = play.journal(kind, text, to)
    entry.picture, entry.has_picture = picture, bool(picture)
    await play.tx.flush()
    return entry
