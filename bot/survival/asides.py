"""What the GM can do at any time: whispers, answers, announcements, notes and Lunacy."""

from collections.abc import Sequence

from bot import limits
from bot.errors import Refusal
from bot.runtime import Runtime
from bot.survival import access, checks, rules
from bot.survival.caller import Caller, Who
from bot.survival.rules import Phase
from bot.survival.tables import Action, Character, Entry
from bot.survival.views.gm import EntryKind
from bot.survival.views.player import Whisper, Word
from bot.survival.views.public import Announcement

MOST_LUNACY = 99


async def whisper(runtime: Runtime, caller: Caller, to: Sequence[Who], text: str) -> list[str]:
    """DM some players, none of whom learns of the others. Return their characters' names."""
    text = limits.text(text, "A whisper", rules.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        listeners = dict.fromkeys(map(play.find, to))
        for character in listeners:
            play.journal(EntryKind.WHISPER, text, character)
            play.tell(character, Whisper(game=play.heading, text=text))
        return [character.name for character in listeners]


async def answer(runtime: Runtime, caller: Caller, question_id: int, text: str) -> None:
    """Answer a player's question. With no text, it is put away unanswered."""
    text = limits.optional_text(text, "An answer", rules.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        question = await tx.get(Entry, question_id)
        if not (question and question.game_id == play.game.id and question.awaits_answer and question.character_id):
            raise Refusal("That question has been dealt with. To say more, whisper to the player.")
        question.awaits_answer = False
        if text and question.kind is EntryKind.QUESTION:
            asker = play.find(question.character_id)
            play.journal(EntryKind.ANSWER, text, asker)
            play.tell(asker, Whisper(game=play.heading, text=text, question=question.text))


async def announce(runtime: Runtime, caller: Caller, text: str) -> None:
    """Post the GM's words in the game's channel."""
    text = limits.text(text, "An announcement", rules.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.journal(EntryKind.ANNOUNCEMENT, text)
        play.post(Announcement(game=play.heading, text=text))


async def note(runtime: Runtime, caller: Caller, who: Who, text: str, *, rewriting: int | None = None) -> str:
    """Add a line to the GM's private notes on a character, or rewrite that version of them. Return their name."""
    async with runtime.transaction() as tx:
        character = (await access.as_gm(tx, caller)).find(who)
        if rewriting not in (None, character.note_version):
            raise Refusal("Those notes have changed since you opened them. Open them again.")
        notes = f"{character.note}\n{text.strip()}" if rewriting is None else text
        character.note = limits.optional_text(notes, "Your notes on one character", rules.NOTE)
        character.note_version += 1
        return character.name


async def adjust_lunacy(runtime: Runtime, caller: Caller, who: Who, change: int, reason: str) -> tuple[str, int]:
    """Change a character's Lunacy and tell their player why. Return their name and the new value."""
    reason = limits.text(reason, "A reason", rules.REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find_living(who)
        lunacy = character.lunacy + change
        if change == 0 or not 0 <= lunacy <= MOST_LUNACY:
            raise Refusal(
                f"{character.name} has Lunacy {character.lunacy}. "
                f"Choose a change, other than 0, that keeps it between 0 and {MOST_LUNACY}."
            )
        character.lunacy = lunacy
        play.game.revision += 1
        action = play.actions.get(character.id)
        if play.game.phase is Phase.ACTING and action and not _within_reach(action, character):
            action.parts, action.picked_stats = (), None  # their magic is gone, so the action needs a new ruling
        play.journal(EntryKind.LUNACY, f"{change:+} to {lunacy}: {reason}", character)
        play.tell(character, Word(text=f"Your Lunacy in {play.game.name} is now {lunacy}. The GM says: {reason}"))
        return character.name, lunacy


def _within_reach(action: Action, character: Character) -> bool:
    ruled = [part.stats for part in action.parts] + [action.picked_stats or ()]
    return all(checks.can_use(using, character.stats) for using in ruled)
