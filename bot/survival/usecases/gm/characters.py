"""The GM's notes on a character, and changes to Lunacy."""

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import checks, lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase
from bot.survival.storage.tables import Action, Character
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, Who
from bot.survival.views.player import PlainLine

MOST_LUNACY = 99


async def note(runtime: Runtime, caller: Caller, who: Who, text: str, *, rewriting: int | None = None) -> str:
    """Add a line to the GM's private notes on a character, or rewrite that version of them. Return their name."""
    async with runtime.transaction() as tx:
        character = (await access.as_gm(tx, caller)).find(who)
        if rewriting not in (None, character.note_version):
            raise Refusal("Those notes have changed since you opened them. Open them again.")
        notes = f"{character.note}\n{text.strip()}" if rewriting is None else text
        character.note = limits.optional_text(notes, "Your notes on one character", lengths.NOTE)
        character.note_version += 1
        return character.name


async def adjust_lunacy(runtime: Runtime, caller: Caller, who: Who, change: int, reason: str) -> tuple[str, int]:
    """Change a character's Lunacy and tell their player why. Return their name and the new value."""
    reason = limits.text(reason, "A reason", lengths.REASON)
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
        play.journal(JournalKind.LUNACY, f"{change:+} to {lunacy}: {reason}", character)
        play.tell(character, PlainLine(text=f"Your Lunacy in {play.game.name} is now {lunacy}. The GM says: {reason}"))
        return character.name, lunacy


def _within_reach(action: Action, character: Character) -> bool:
    ruled = [part.stats for part in action.parts] + [action.picked_stats or ()]
    return all(checks.can_use(using, character.stats) for using in ruled)
