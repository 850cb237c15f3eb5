"""With no GM to keep order, a player can mute a character's talk and words. Nobody else is told."""

from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules.referee.moves import CharacterNumber
from bot.survival.storage import refereed
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.referee import Voice


async def voices(runtime: Runtime, caller: Caller) -> list[Voice]:
    async with runtime.reading() as tx:
        return await refereed.voices(*await _as_listener(tx, caller, lock=False))


async def set_muted(runtime: Runtime, caller: Caller, who: CharacterNumber, *, muted: bool) -> list[Voice]:
    async with runtime.transaction() as tx:
        play, listener = await _as_listener(tx, caller)
        if who not in [voice.who for voice in await refereed.voices(play, listener)]:
            raise Refusal("You have come across no such character. Pick one from the list.")
        speaker = refereed.cast(play)[who].id
        others = [each for each in listener.muted if each != speaker]
        listener.muted = (*others, speaker) if muted else tuple(others)
        return await refereed.voices(play, listener)


async def _as_listener(tx: Transaction, caller: Caller, *, lock: bool = True) -> tuple[GameInPlay, Character]:
    play, listener = await access.as_player(tx, caller, lock=lock)
    if listener.number is None:
        raise Refusal("Characters can be muted only in a game with no GM, once it has started.")
    return play, listener
