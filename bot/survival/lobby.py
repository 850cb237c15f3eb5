"""Before the first turn: seats, sheets, approval and the start."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot import dice, limits
from bot.errors import Refusal
from bot.runtime import Runtime
from bot.survival import access, inboxes, posted, publishing, rules, visibility
from bot.survival.caller import Caller, Who
from bot.survival.rules import Phase, Status
from bot.survival.sheet import BLANK_STATS, LIMITS, Sheet, read_form
from bot.survival.stats import Stat
from bot.survival.store import Play
from bot.survival.tables import Character, FormerGm
from bot.survival.views.gm import EntryKind
from bot.survival.views.player import Awakening, SheetReceipt, SheetWanted, Welcome, Word
from bot.survival.views.public import Heading, Started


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


async def enter(play: Play, character: Character, sheet: Sheet) -> SheetReceipt:
    """Put a valid sheet before the GM, in place of any earlier one. A refusal comes before any change."""
    play.require(Phase.LOBBY)
    await posted.require_unposted(play, character, sheet.stats)
    replaced = character.status is not Status.SEATED
    character.sheet, character.lunacy, character.form = sheet, sheet.stats.lunacy, None
    character.sheet_version += 1
    play.game.revision += 1
    character.status = Status.SUBMITTED
    play.call_gm("A sheet has been replaced, and needs another look." if replaced else "A sheet is in.", character)
    return SheetReceipt(sheet=sheet, game=play.heading)


async def approve(runtime: Runtime, caller: Caller, who: Who, version: int | None = None) -> str:
    """Accept a sheet, and return the character's name. `version` is that of the sheet the GM was looking at."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = _with_sheet(play, who, version)
        if character.status is Status.APPROVED:
            raise Refusal(f"{character.name} is approved already.")
        character.status = Status.APPROVED
        news = f"The GM has approved {character.name} for {play.game.name}. I will DM you when the game starts."
        play.tell(character, Word(text=news))
        return character.name


async def send_back(runtime: Runtime, caller: Caller, who: Who, reason: str, version: int | None = None) -> str:
    """Return a sheet to its player with a reason, and return the character's name."""
    reason = limits.text(reason, "A reason", rules.REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = _with_sheet(play, who, version)
        character.status = Status.SEATED
        play.journal(EntryKind.RETURNED, reason, character)
        play.tell(character, SheetWanted(game=play.heading, why=f"The GM has returned your sheet: {reason}"))
        return character.name


async def void(runtime: Runtime, caller: Caller, who: Who, version: int | None = None) -> str:
    """Strike out a sheet that its player posted, and return the character's name."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        if play.game.phase.running:
            raise Refusal("After the start a sheet is not voided. Let it stand, or take them out with /gm remove.")
        character = _with_sheet(play, who, version)
        name = character.name
        await posted.void(play, character)
        return name


async def start(runtime: Runtime, caller: Caller, revision: int | None = None) -> list[str]:
    """Open turn 1 with the approved characters, and return the names of the players who lose their seats.

    `revision` is that of the lobby which the GM confirmed.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.LOBBY)
        if revision not in (None, play.game.revision):
            raise Refusal(
                "The lobby has changed since you were asked, so the game has not started. Look it over again."
            )
        cast = [character for character in play.characters if character.status is Status.APPROVED]
        if len(cast) < rules.FEWEST_PLAYERS:
            raise Refusal(f"A game needs two approved characters, and this one has {len(cast)}. Approve more first.")
        left_out = [character for character in play.characters if character not in cast]
        for character in left_out:
            news = f"{play.game.name} has started, and you had no approved sheet. You can join the next game."
            play.tell(character, Word(text=news, handed_back=visibility.sheet_as_typed(character)))
            await tx.delete(character)
        play.characters = cast
        for character in cast:
            character.status = Status.ALIVE

        commitments = {character: dice.commitment(character.key) for character in cast}
        play.post(Started(game=play.heading, commitments=tuple((c.player_name, commitments[c]) for c in cast)))
        await publishing.open_turn(play, caller.request_id)
        for character, commitment in commitments.items():
            woken = Awakening(
                game=play.heading, character_name=character.name, commitment=commitment, deadline=play.deadline
            )
            play.tell(character, woken)
        return [character.player_name for character in left_out]


async def _require_seat_for(play: Play, user_id: int) -> None:
    if play.seat_of(user_id):
        raise Refusal("You have a seat already. See /survival me for where you stand.")
    if play.game.phase is not Phase.LOBBY:
        raise Refusal("This game is no longer taking players. You can join the next one.")
    former_gm = await play.tx.get(FormerGm, (play.game.id, user_id))
    if former_gm or user_id == play.game.gm_id:
        raise Refusal("Nobody who has been this game's GM can play in it. You can join another game.")
    if len(play.characters) >= play.game.max_players:
        raise Refusal(f"All {play.game.max_players} seats are taken. Try again if somebody leaves.")


def _with_sheet(play: Play, who: Who, version: int | None) -> Character:
    play.require(Phase.LOBBY)
    character = play.find(who)
    if character.status is Status.SEATED:
        raise Refusal(f"{character.player_name} has no sheet before you. Wait for them to send one.")
    if version not in (None, character.sheet_version):
        raise Refusal(f"{character.player_name} has replaced that sheet. Read the new one first.")
    return character
