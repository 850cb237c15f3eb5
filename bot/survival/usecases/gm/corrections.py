"""Putting a turn right: giving an action back, and amending a ruling or a narration. No correction changes a die."""

from dataclasses import replace

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.checks import Part
from bot.survival.rules.drafts import UNCHECKED, require_unchanged
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import reveals, store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character
from bot.survival.usecases import access
from bot.survival.usecases.gm import clock, rulings
from bot.survival.views.caller import Caller, Who
from bot.survival.views.gm import Turn
from bot.survival.views.player import CorrectedResult, GivenBack

MOST_IN_A_TURN = 5


async def give_back(runtime: Runtime, caller: Caller, who: Who, reason: str, form: int = UNCHECKED) -> str:
    """Return this turn's action to its player, who then sends another. Return the character's name."""
    reason = limits.text(reason, "A reason", lengths.REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find_living(who)
        name = play.name_of(character)
        if play.game.phase is Phase.ROLLED:
            raise Refusal("The dice have been rolled, so the action stands. To amend its ruling, use /gm fix ruling.")
        if (given := play.declared(character)) is None or character.leaving:
            raise Refusal(f"{name} has no action to give back, or has left the game.")
        require_unchanged(form, given)
        action = play.action_of(character)
        rulings.take_back_action(action)
        entry = play.journal(JournalKind.GIVEN_BACK, f"{reason}\nThe action was: {given}", character)
        entry.person_id, action.person_id = action.person_id, character.player_id
        play.tell(character, GivenBack(game=play.heading, action=given, reason=reason, deadline=play.deadline))
        clock.watch_for_last_action(play)
        await play.update_board()
        return name


async def amend(
    runtime: Runtime,
    caller: Caller,
    who: Who,
    part: Part,
    reason: str,
    number: int = 1,
    turn: int | None = None,
    form: int = UNCHECKED,
) -> tuple[str, Turn]:
    """Replace a part of the latest rolled ruling, on the same die. Return the character's name and the turn.

    `turn` is the one that the GM was looking at, and `form` the version of its ruling.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find(who)
        action = await _latest_rolled(play, character)
        if turn not in (None, action.turn):
            raise Refusal(f"Turn {action.turn} has been rolled, so turn {turn} can no longer be corrected.")
        if action.lunacy is None:
            raise Refusal(
                f"{play.name_of(character)} had no die on turn {action.turn}, so there is no ruling to amend."
            )
        require_unchanged(form, action.parts)
        if not part.label and 1 <= number <= len(action.parts):
            part = replace(part, label=action.parts[number - 1].label)
        parts = rulings.with_part(action.parts, part, number, replace(character.stats, lunacy=action.lunacy))
        if parts == action.parts:
            raise Refusal("That is the ruling already. Nothing was changed.")
        action.amended, action.parts = (*action.amended, action.parts), parts
        _tell_player(play, character, action, reason)
        for reveal in await reveals.load(play, character):
            if reveal.died_turn == action.turn:
                play.post(reveal.model_copy(update={"corrected": True}), about=character)
        return play.name_of(character), visibility.turn_for_gm(character, action)


async def amend_narration(
    runtime: Runtime, caller: Caller, who: Who, text: str, reason: str, form: int = UNCHECKED
) -> str:
    """Replace the narration that was published last, and send the result again. Return the character's name."""
    text = limits.text(text, "A narration", lengths.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find(who)
        if play.game.phase is Phase.ROLLED:
            raise Refusal(
                "The last turn can no longer be corrected. This turn's narration is a draft: use /gm narrate."
            )
        play.require_player(character)
        action = await _latest_rolled(play, character)
        require_unchanged(form, action.narration)
        if text == action.narration:
            raise Refusal("That is the narration already. Nothing was changed.")
        if action.narration:
            replaced = play.journal(JournalKind.OLD_NARRATION, action.narration, character)
            replaced.turn, replaced.person_id = action.turn, action.person_id or character.player_id
        action.narration, action.person_id = text, action.person_id or character.player_id
        _tell_player(play, character, action, reason)
        return play.name_of(character)


async def _latest_rolled(play: GameInPlay, character: Character) -> Action:
    """Return the character's row for the last turn whose dice were rolled, if they were alive in it."""
    play.require(Phase.ACTING, Phase.ROLLED)
    turn = play.next_roll - 1
    if turn == 0:
        raise Refusal("No dice have been rolled yet, so there is nothing to correct.")
    lives: list[reveals.Life] = [*await reveals.past_lives(play, character), character]
    if not any((life.revived_turn or 1) <= turn <= (life.died_turn or turn) for life in lives):
        raise Refusal(f"Only turn {turn} can be corrected now, and {play.name_of(character)} was dead by then.")
    return await play.tx.get(Action, (character.id, turn)) or store.new_action(play.tx, character, turn)


def _tell_player(play: GameInPlay, character: Character, action: Action, reason: str) -> None:
    """Keep the reason with the turn. The player reads it with their result, which is sent again if they have it."""
    if len(action.corrections) >= MOST_IN_A_TURN:
        raise Refusal(f"One character's turn can be corrected {MOST_IN_A_TURN} times. Whisper to the player instead.")
    action.corrections = (*action.corrections, limits.text(reason, "A reason", lengths.REASON))
    if action.turn < play.game.turn:
        play.tell(
            character, CorrectedResult(game=play.heading, result=visibility.result(character, action.turn, action))
        )
