"""Corrections before the roll: giving an action back, ruling no roll, and rolling for someone who sent nothing."""

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.checks import Part
from bot.survival.rules.drafts import require_unchanged
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import visibility
from bot.survival.usecases import access
from bot.survival.usecases.turns import clock, rulings
from bot.survival.views.caller import Caller, NameOrId
from bot.survival.views.gm import CharacterView
from bot.survival.views.player import GivenBack


async def give_back(
    runtime: Runtime, caller: Caller, who: NameOrId, reason: str, form: int | None = None
) -> tuple[str, str]:
    """Return this turn's action to its player, who then sends another.

    Return the character's name, and the narration drafted for that action, which is now deleted.
    """
    reason = limits.text(reason, lengths.A_REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find_living(who)
        name = play.name_of(character)
        if play.game.phase is Phase.ROLLED:
            raise Refusal("The dice have been rolled, so the action stands. To amend its ruling, use /gm fix ruling.")
        if (given := play.declared(character)) is None or character.leaving:
            raise Refusal("{name} has no action to give back, or has left the game.", name=name)
        require_unchanged(form, given)
        action = play.action_of(character)
        rulings.take_back_action(action)
        narration, action.narration = action.narration, ""
        entry = play.journal(JournalKind.GIVEN_BACK, given, character, Fact(FactKind.GIVEN_BACK, reason=reason))
        entry.person_id, action.person_id = action.person_id, character.player_id
        play.queue_dm(character, GivenBack(game=play.heading, action=given, reason=reason, deadline=play.deadline))
        clock.watch_for_last_action(play)
        if not play.seems_to_have_acted(character):
            await play.update_board()
        return name, narration


async def roll_for(runtime: Runtime, caller: Caller, who: NameOrId, part: Part) -> CharacterView:
    """Rule a roll for a character who has sent nothing. An action that still comes in takes its place."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = rulings.before_the_roll(play, who)
        if play.declared(character) is not None:
            raise Refusal("{name} has acted. Rule on their action instead.", name=play.name_of(character))
        rulings.set_part(character, play.action_of(character), part, 1)
        return visibility.character_for_gm(play, character)


async def no_roll(runtime: Runtime, caller: Caller, who: NameOrId, seen: int | None = None) -> CharacterView:
    """Rule that an action spends the turn and gets narration, but no die and no outcome."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character, action = rulings.action_to_rule(play, who, seen)
        rulings.clear_ruling(action)
        action.no_roll = action.text is not None
        return visibility.character_for_gm(play, character)
