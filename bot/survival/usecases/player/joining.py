"""Taking a seat, and sending a sheet to the GM."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.stats import Stat
from bot.survival.sheet import BLANK_STATS, LIMITS, Sheet, read_form
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, FormerGm
from bot.survival.usecases import access, posted
from bot.survival.usecases.player import inboxes
from bot.survival.views.caller import Caller
from bot.survival.views.public import Heading
from bot.survival.views.sheets import SheetReceipt, SheetWanted, Welcome


@dataclass(frozen=True, slots=True)
class Seated:
    """A seat just taken, and the sheet that was waiting for it, if any."""

    game: Heading
    sheet: Sheet | None


async def join(runtime: Runtime, caller: Caller) -> Seated:
    """Seat the caller, and enter the sheet they sent beforehand or else DM them a blank one."""
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, caller.user_id, unread_from=caller.request_id)
        play = await access.as_onlooker(tx, caller)
        await _require_seat_for(play, caller.user_id)
        character = Character(
            game_id=play.game.id, player_id=caller.user_id, player_name=caller.name, key=runtime.new_key()
        )
        tx.add(character)
        await tx.flush()
        play.game.revision += 1
        await play.update_board()

        sheet, inbox.sheet = inbox.sheet, None
        if sheet is None:
            play.tell(character, Welcome(game=play.heading))
            return Seated(play.heading, None)
        try:
            play.tell(character, await enter(play, character, sheet))
        except Refusal as refusal:
            play.tell(character, SheetWanted(game=play.heading, why=str(refusal)))
            return Seated(play.heading, None)
        return Seated(play.heading, sheet)


async def form_to_fill(runtime: Runtime, caller: Caller) -> dict[str, str]:
    """Return what the caller's sheet form starts with: a refused attempt, their present sheet, or nothing."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        play.require(Phase.LOBBY)
        if character.form:
            return character.form
        if (sheet := character.sheet) is None:
            return {"stats": BLANK_STATS}
        stats = "\n".join(f"{stat.title()}: {sheet.stats[stat]}" for stat in Stat)
        return {field: getattr(sheet, field) for field in LIMITS} | {"stats": stats}


async def submit_form(runtime: Runtime, caller: Caller, form: Mapping[str, str]) -> SheetReceipt | SheetWanted:
    """Enter a sheet from the form. A faulty one is kept, so that the form opens again as it was left."""
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        play.require(Phase.LOBBY)
        try:
            return await enter(play, character, read_form(**form))
        except Refusal as refusal:
            character.form = dict(form)
            return SheetWanted(game=play.heading, why=str(refusal))


async def submit_waiting(runtime: Runtime, caller: Caller, message_id: int) -> SheetReceipt:
    """Enter the sheet that the caller sent while they had seats in several lobbies."""
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, caller.user_id, unread_from=caller.request_id)
        play, character = await access.as_player(tx, caller)
        if inbox.sheet is None or inbox.sheet_id != message_id:
            raise Refusal("That sheet has been entered already, or a later one has taken its place. Send it again.")
        sheet, inbox.sheet = inbox.sheet, None
        return await enter(play, character, sheet)


async def enter(play: GameInPlay, character: Character, sheet: Sheet) -> SheetReceipt:
    """Give a valid sheet to the GM, in place of any earlier one. A refusal comes before any change."""
    play.require(Phase.LOBBY)
    await posted.require_unposted(play, character, sheet.stats)
    replaced = character.status is not Status.SEATED
    character.sheet, character.lunacy, character.form = sheet, sheet.stats.lunacy, None
    character.sheet_version += 1
    play.game.revision += 1
    character.status = Status.SUBMITTED
    play.call_gm("A sheet has been replaced, and needs another look." if replaced else "A sheet is in.", character)
    return SheetReceipt(sheet=sheet, game=play.heading)


async def _require_seat_for(play: GameInPlay, user_id: int) -> None:
    if play.seat_of(user_id):
        raise Refusal("You have a seat already. See /survival me for where you stand.")
    if play.game.phase is not Phase.LOBBY:
        raise Refusal("This game is no longer taking players. You can join the next one.")
    former_gm = await play.tx.get(FormerGm, (play.game.id, user_id))
    if former_gm or user_id == play.game.gm_id:
        raise Refusal("Nobody who has been this game's GM can play in it. You can join another game.")
    if len(play.characters) >= play.game.max_players:
        raise Refusal(f"All {play.game.max_players} seats are taken. Try again if somebody leaves.")
