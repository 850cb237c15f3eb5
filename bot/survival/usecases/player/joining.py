"""Taking a seat, and sending a sheet to the GM."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.stats import Stat, Stats
from bot.survival.sheet import BLANK_STATS, LIMITS, Attempt, Sheet, stats_box, try_form
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, FormerGm, HeldDm
from bot.survival.usecases import access, posted, waiting_list
from bot.survival.usecases.player import inboxes
from bot.survival.views.caller import Caller, NoSeat
from bot.survival.views.public import Heading
from bot.survival.views.sheets import SheetReceipt, SheetWanted, Welcome

LONGEST_BOX = 4000
"""The most that a form's box can hold."""
QUOTED = 1000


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
        await waiting_list.take_off(play, caller.user_id)
        await play.update_board()

        sheet, inbox.sheet = inbox.sheet, None
        if sheet is None:
            play.tell(character, Welcome(game=play.heading))
            return Seated(play.heading, None)
        answer = await submit(play, character, Attempt(sheet, form=_as_form(sheet)))
        play.tell(character, answer)
        return Seated(play.heading, sheet if isinstance(answer, SheetReceipt) else None)


async def form_to_fill(runtime: Runtime, caller: Caller) -> dict[str, str]:
    """Return what the caller's sheet form starts with: a refused attempt, their present sheet, or nothing."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        play.require(Phase.LOBBY)
        return _form_of(character)


async def submit_form(runtime: Runtime, caller: Caller, form: Mapping[str, str]) -> SheetReceipt | SheetWanted:
    """Enter a sheet from the form, or say why not."""
    attempt = try_form(**form)
    async with runtime.transaction() as tx:
        play, character = await access.as_player(tx, caller)
        play.require(Phase.LOBBY)
        return await submit(play, character, attempt)


async def submit_waiting(runtime: Runtime, caller: Caller, message_id: int) -> SheetReceipt:
    """Enter the sheet that the caller sent while they had seats in several lobbies."""
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, caller.user_id, unread_from=caller.request_id)
        play, character = await access.as_player(tx, caller)
        if inbox.sheet is None or inbox.sheet_id != message_id:
            raise Refusal("That sheet has been entered already, or a later one has taken its place. Send it again.")
        sheet, inbox.sheet = inbox.sheet, None
        entered = await enter(play, character, sheet)
        can_ask = (play.heading,) if await tx.get(HeldDm, (character.id, message_id)) else ()
        return entered.model_copy(update={"message_id": message_id, "can_ask": can_ask})


async def submit(play: GameInPlay, character: Character, attempt: Attempt) -> SheetReceipt | SheetWanted:
    """Enter a try at a sheet in a lobby. A faulty one is kept, so that the form opens with it."""
    try:
        entered = await enter(play, character, attempt.valid_sheet())
    except Refusal as refused:
        character.form = _form_of(character) | {box: text[:LONGEST_BOX] for box, text in attempt.form.items()}
        about_seat = {"game": play.heading, "why": str(refused), "earlier_sheet": character.status}
        return refusal(attempt).model_copy(update=about_seat)
    return receipt(attempt).model_copy(update={"game": entered.game, "is_repeat": entered.is_repeat})


def receipt(attempt: Attempt, lobbies: tuple[Heading, ...] = ()) -> SheetReceipt:
    """Say what was made of a valid sheet."""
    unused = _shortened(attempt.unused)
    return SheetReceipt(sheet=attempt.valid_sheet(), lobbies=lobbies, added=attempt.added, unused=unused)


def refusal(attempt: Attempt) -> SheetWanted:
    """Say what is wrong with a sheet, and which of its stats are clear."""
    return SheetWanted(
        why="\n".join(attempt.problems),
        stats=Stats(**{stat.value: value for stat, value in attempt.stats.items()}) if attempt.stats else None,
        unclear=tuple(stat for stat in Stat if stat not in attempt.stats),
        added=_shortened(attempt.added),
    )


async def enter(play: GameInPlay, character: Character, sheet: Sheet) -> SheetReceipt:
    """Give a valid sheet to the GM, in place of any earlier one. A refusal comes before any change."""
    play.require(Phase.LOBBY)
    await posted.require_unposted(play, character, sheet.stats)
    replaced = character.status is not Status.SEATED
    character.form = None
    if replaced and character.sheet == sheet:  # sent twice, it neither loses its approval nor calls the GM again
        return SheetReceipt(sheet=sheet, game=play.heading, is_repeat=True)
    character.sheet, character.lunacy = sheet, sheet.stats.lunacy
    character.sheet_version += 1
    character.status = Status.SUBMITTED
    play.call_gm("A sheet has been replaced, and needs another look." if replaced else "A sheet is in.", character)
    return SheetReceipt(sheet=sheet, game=play.heading)


def _form_of(character: Character) -> dict[str, str]:
    return character.form or (_as_form(character.sheet) if character.sheet else {"stats": BLANK_STATS})


def _as_form(sheet: Sheet) -> dict[str, str]:
    stats = stats_box({stat: sheet.stats[stat] for stat in Stat})
    return {field: getattr(sheet, field) for field in LIMITS} | {"stats": stats}


def _shortened(lines: str) -> str:
    return lines if len(lines) <= QUOTED else f"{lines[:QUOTED]}…"


async def _require_seat_for(play: GameInPlay, user_id: int) -> None:
    play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
    if character := play.seat_of(user_id):
        if character.status is Status.DEAD or character.leaving:
            raise Refusal("You are out of this game, and cannot join it again. You can join the next one.")
        raise Refusal("You have a seat already. See /survival me for where you stand.")
    if play.game.phase is not Phase.LOBBY:
        raise NoSeat(
            "This game is no longer taking players. You can wait for a seat, or join the next game.", play.game.id
        )
    former_gm = await play.tx.get(FormerGm, (play.game.id, user_id))
    if former_gm or user_id == play.game.gm_id:
        raise Refusal("Nobody who has been this game's GM can play in it. You can join another game.")
    if len(play.characters) >= play.game.max_players:
        raise NoSeat(f"All {play.game.max_players} seats are taken. You can wait for one.", play.game.id)
