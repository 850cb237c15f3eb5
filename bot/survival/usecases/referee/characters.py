"""Getting a character with no GM to judge it: a ready one, and the kind of a gift."""

from random import Random

from bot import limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.referee import ready
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.rules.referee.things import ThingKind
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character
from bot.survival.usecases import access
from bot.survival.usecases.lobby import joining
from bot.survival.views.caller import Caller
from bot.survival.views.sheets import SheetReceipt


async def check_can_build(runtime: Runtime, caller: Caller) -> None:
    """Refuse now what `build` would, before the player has typed a name."""
    async with runtime.reading() as tx:
        await _in_the_lobby(tx, caller, lock=False)


async def build(runtime: Runtime, caller: Caller, name: str, calling: ReadyKind | None = None) -> SheetReceipt:
    """Enter a ready character, of any kind if none is given, in place of any earlier sheet."""
    name, luck = limits.line(name, lengths.A_NAME), Random(runtime.new_key())
    sheet, gift_kind = ready.build(calling or luck.choice(list(ReadyKind)), name, luck)
    async with runtime.transaction() as tx:
        play, character = await _in_the_lobby(tx, caller)
        receipt = await joining.enter(play, character, sheet)
        character.gift_kind = character.gift_kind or gift_kind  # it cannot be guessed from a translated gift
        return receipt.model_copy(update={"gift_kind": character.gift_kind})


async def set_gift_kind(runtime: Runtime, caller: Caller, kind: ThingKind) -> SheetReceipt:
    async with runtime.transaction() as tx:
        play, character = await _in_the_lobby(tx, caller)
        if character.sheet is None or character.status is not Status.APPROVED:
            raise Refusal("You have no character in this game yet. Press Build one for me, or fill in a sheet.")
        character.gift_kind = kind
        return SheetReceipt(sheet=character.sheet, game=play.heading, gift_kind=kind)


async def _in_the_lobby(tx: Transaction, caller: Caller, *, lock: bool = True) -> tuple[GameInPlay, Character]:
    play, character = await access.as_player(tx, caller, lock=lock)
    play.require(Phase.LOBBY)
    if play.game.has_gm:
        raise Refusal("This game has a GM, who judges each sheet. Press Fill in sheet.")
    return play, character
