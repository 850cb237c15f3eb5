"""What the GM prepares for a publish: narration, deaths and the scene. No player sees any of it until then."""

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase
from bot.survival.storage import visibility
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, Who
from bot.survival.views.gm import CharacterView


async def narrate(runtime: Runtime, caller: Caller, who: Who, text: str) -> str:
    """Draft what a character is told of this turn, in place of any earlier draft. Return their name."""
    text = limits.optional_text(text, "A narration", lengths.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find_living(who)
        play.action_of(character).narration = text
        play.game.revision += 1
        return character.name


async def kill(
    runtime: Runtime, caller: Caller, who: Who, killer: Who | None = None, epitaph: str | None = None
) -> CharacterView:
    """Draft a death, or change what is given of one. Naming the victim as their own killer credits no one."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        victim = play.find_living(who)
        victim.doomed = True
        if killer is not None:
            by = play.find(killer)
            victim.killer_id = None if by is victim else by.id
        if epitaph is not None:
            victim.epitaph = limits.optional_text(epitaph, "An epitaph", lengths.REASON)
        play.game.revision += 1
        return visibility.character_for_gm(play, victim)


async def spare(runtime: Runtime, caller: Caller, who: Who) -> CharacterView:
    """Take back a drafted death. Someone who has left still dies."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find_living(who)
        if not character.doomed:
            raise Refusal(f"You have not drafted a death for {character.name}, so there is nothing to take back.")
        character.doomed, character.killer_id, character.epitaph = False, None, ""
        play.game.revision += 1
        return visibility.character_for_gm(play, character)


async def set_scene(runtime: Runtime, caller: Caller, text: str) -> None:
    """Draft what the public is told of this turn."""
    text = limits.optional_text(text, "A scene", lengths.NARRATION)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ACTING, Phase.ROLLED)
        play.game.scene = text
        play.game.revision += 1
