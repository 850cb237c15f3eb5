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


async def build(runtime: Runtime, caller: Caller, name: str = "", calling: ReadyKind | None = None) -> SheetReceipt:
    """Enter a ready character in place of any earlier sheet. A name or a kind that is left out is picked by chance.

    It is unlike the player's last character, whose sheet has been posted.
    """
    name, luck = "" if limits.is_blank(name) else limits.line(name, lengths.A_NAME), Random(runtime.new_key())
    calling = calling or luck.choice(list(ReadyKind))
    async with runtime.transaction() as tx:
        play, character = await _in_the_lobby(tx, caller)
        known = [await joining.last_character(play, caller.user_id), *play.characters]
        sheet, gift_kind = ready.build(calling, name, luck, [each.sheet for each in known if each and each.sheet])
        await joining.enter(play, character, sheet)
        character.gift_kind = character.gift_kind or gift_kind  # it cannot be guessed from a translated gift
        character.ready_kind = calling
        return joining.receipt_of(play, character)


async def set_gift_kind(runtime: Runtime, caller: Caller, kind: ThingKind) -> SheetReceipt:
    async with runtime.transaction() as tx:
        play, character = await _in_the_lobby(tx, caller)
        if character.sheet is None or character.status is not Status.APPROVED:
            raise Refusal("You have no character in this game yet. Press Build one for me, or fill in a sheet.")
        character.gift_kind = kind
        return joining.receipt_of(play, character)


async def _in_the_lobby(tx: Transaction, caller: Caller, *, lock: bool = True) -> tuple[GameInPlay, Character]:
    play, character = await access.as_player(tx, caller, lock=lock)
    play.require(Phase.LOBBY)
    if play.game.has_gm:
        raise Refusal("This game has a GM, who judges each sheet. Press Fill in sheet.")
    return play, character
