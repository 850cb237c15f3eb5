"""The GM's side of a turn up to the dice: a ruling on each action, then the roll that freezes them."""

from dataclasses import replace

from bot import dice, limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import checks
from bot.survival.rules.checks import Part, Using
from bot.survival.rules.progress import Phase
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character
from bot.survival.usecases import access
from bot.survival.usecases.gm import clock
from bot.survival.views.caller import Caller, Who
from bot.survival.views.gm import CharacterView
from bot.survival.views.position import DeskPosition


async def rule(runtime: Runtime, caller: Caller, who: Who, part: Part, number: int = 1) -> CharacterView:
    """Set part `number` of the ruling on a character's action, in place of any it had."""
    part = replace(part, label=limits.optional_text(" ".join(part.label.split()), "A label", limits.NAME))
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character, action = _to_rule(play, who)
        _set_part(character, action, part, number)
        return visibility.character_for_gm(play, character)


async def pick(
    runtime: Runtime, caller: Caller, who: Who, *, stats: Using | None = None, difficulty: int | None = None
) -> bool:
    """Take one half of the first part from a menu. Return whether that has just made an unruled action ruled."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character, action = _to_rule(play, who)
        ruled = action.parts[0] if action.parts else None
        if stats is None:
            stats = ruled.stats if ruled else action.picked_stats
        if difficulty is None:
            difficulty = ruled.difficulty if ruled else action.picked_difficulty
        if stats is None or difficulty is None:
            checks.require_valid(Part(stats or (), difficulty or 0), character.stats)
            action.picked_stats, action.picked_difficulty = stats, difficulty
            return False
        _set_part(character, action, Part(stats, difficulty, ruled.label if ruled else ""), 1)
        return ruled is None


async def repeat(runtime: Runtime, caller: Caller, who: Who) -> None:
    """Rule on an action as on the character's last one."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character, action = _to_rule(play, who)
        last = await tx.get(Action, (character.id, character.last_roll_turn))
        if last is None:
            raise Refusal(f"{character.name} has no earlier ruling. Pick the stats and the difficulty.")
        if action.parts:
            raise Refusal(f"{character.name} has a ruling already. To replace it, clear it first.")
        for number, part in enumerate(last.parts, start=1):
            _set_part(character, action, part, number)


async def clear(runtime: Runtime, caller: Caller, who: Who) -> None:
    """Take back every part of a ruling."""
    async with runtime.transaction() as tx:
        _, action = _to_rule(await access.as_gm(tx, caller), who)
        action.parts, action.picked_stats, action.picked_difficulty = (), None, None


async def roll(runtime: Runtime, caller: Caller, *, skip_late: bool = False) -> None:
    """Roll one d12 for each ruled action. A late player who is skipped does nothing and gets no die."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ACTING)
        if unruled := [character for character in play.living if visibility.character_for_gm(play, character).unruled]:
            raise Refusal(f"Rule on every action first. Still to rule: {_names(unruled)}.")
        if play.late and not skip_late:
            raise Refusal(f"Still waiting for {_names(play.late)}. Wait, or roll without them using skip_late.")
        for character in play.late:
            character.missed += 1
        for character in play.living:
            if (action := play.actions.get(character.id)) and action.parts:
                _roll_for(character, action, caller.request_id)
        play.game.phase = Phase.ROLLED
        clock.stop(play)
        play.move_desk(DeskPosition())
        await play.update_board()


def _roll_for(character: Character, action: Action, nonce: int) -> None:
    action.die = dice.roll(character.key, character.rolls, nonce, checks.SIDES).value
    action.nonce, action.lunacy = nonce, character.lunacy
    character.rolls += 1
    character.missed = 0


def _to_rule(play: GameInPlay, who: Who) -> tuple[Character, Action]:
    character = play.find_living(who)
    if play.game.phase is Phase.ROLLED:
        raise Refusal("The dice have been rolled, which freezes this turn's rulings. Narrate and publish.")
    if play.declared(character) is None:
        raise Refusal(f"{character.name} has not acted yet. Wait for the action before you rule on it.")
    return character, play.actions[character.id]


def _set_part(character: Character, action: Action, part: Part, number: int) -> None:
    checks.require_valid(part, character.stats)
    if not 1 <= number <= checks.MOST_PARTS:
        raise Refusal(f"An action has {checks.MOST_PARTS} parts at most. Choose a part from 1 to {checks.MOST_PARTS}.")
    if number > len(action.parts) + 1:
        raise Refusal(f"Rule on part {len(action.parts) + 1} before part {number}.")
    action.parts = (*action.parts[: number - 1], part, *action.parts[number:])
    action.picked_stats = action.picked_difficulty = None


def _names(characters: list[Character]) -> str:
    return ", ".join(character.name for character in characters)
