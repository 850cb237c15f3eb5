"""What a DM to the bot means: a sheet, an action, something that might be one, or none of these."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select

from bot.delivery import outbox
from bot.errors import Refusal
from bot.notices import Notice
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase, Status
from bot.survival.sheet import Attempt, looks_like_sheet, try_sheet
from bot.survival.storage import store
from bot.survival.storage.tables import Character, Game, Inbox
from bot.survival.usecases.player import actions, held_dms, inboxes, sheet_dms
from bot.survival.usecases.player.held_dms import Seat
from bot.survival.views.caller import Caller
from bot.survival.views.dms import Echo
from bot.survival.views.player import PlainLine

# "Action:" in any case, with the label or the whole message perhaps in bold or italics.
ACTION = re.compile(
    r"(?P<marks>[*_`]{0,3})action(?:(?P=marks) ?[:：]| ?[:：](?P=marks))(?P<after>.*)"
    r"|(?P<around>[*_`]{1,3})action ?[:：](?P<within>.*?)(?P=around)?",
    re.IGNORECASE | re.DOTALL,
)

EARLIER_TURN = "You sent this before the present turn opened, so I have not locked it in."
EDITED_UNSEEN = "You edited this before I could read it, so I have not locked it in."
SEVERAL_GAMES = "You are playing in more than one game. Which is this for?"
NOT_A_SHEET = "If this was meant as a sheet: your living character cannot be changed."
EDITS_IGNORED = "Editing a DM changes nothing: I go by what you first sent. To say something else, send a new message."


@dataclass(frozen=True, slots=True)
class Dm:
    """A DM, with the text of any file joined to its own. `unreadable` says why a file that matters was not read."""

    id: int
    user_id: int
    channel_id: int
    sent_at: datetime
    text: str = field(repr=False)
    edited: bool = False
    unreadable: str | None = None
    unread_files: tuple[str, ...] = field(default=(), repr=False)
    is_reply: bool = False


async def receive(runtime: Runtime, dm: Dm, with_files: Callable[[Dm], Awaitable[Dm]] | None = None) -> None:
    """Act on a DM and queue the answer, once however often it is handed in.

    `with_files` adds what the DM's files hold. Nothing is downloaded or parsed for a DM over the rate limit.
    """
    attempt = None
    if is_read := await inboxes.will_admit(runtime, dm.user_id, dm.id, dm.sent_at):
        dm = await with_files(dm) if with_files else dm
        attempt = await asyncio.to_thread(_sheet_in, dm.text)
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, dm.user_id, unread_from=dm.id)
        if dm.id <= inbox.read_up_to:
            return
        inbox.read_up_to = dm.id
        await outbox.remember_dm_channel(tx, dm.user_id, dm.channel_id)
        if inboxes.admit(tx, inbox, dm.sent_at) and is_read:
            try:
                answers = await _answer(inbox, dm, attempt, await _seats(tx, dm.user_id))
            except Refusal as refusal:  # their own message is just above, so there is nothing to hand back
                answers = [PlainLine(text=str(refusal))]
            for answer in answers:
                tx.dm(answer, guild_id=None, user_id=dm.user_id)


async def notice_edit(runtime: Runtime, user_id: int, message_id: int, edited_at: datetime) -> None:
    """Say that an edit changes nothing, once for each edit."""
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, user_id, unread_from=message_id)
        if inbox.last_edit_at is None or edited_at > inbox.last_edit_at:  # a link's preview repeats the last edit
            inbox.last_edit_at = edited_at
            if inboxes.admit(tx, inbox, edited_at):
                tx.dm(PlainLine(text=EDITS_IGNORED), guild_id=None, user_id=user_id)


async def ask_which_game(runtime: Runtime, caller: Caller, action: str) -> Echo:
    """Hold an action that came by command, until the caller picks one of their games."""
    async with runtime.transaction() as tx:
        seats = [seat for seat in await _seats(tx, caller.user_id) if caller.guild_id in (None, seat[0].game.guild_id)]
        if not (playing := _playing(seats)):
            raise Refusal(_pointer(seats))
        return held_dms.echo(caller.request_id, action, playing, SEVERAL_GAMES)


def _action_in(text: str) -> str | None:
    labelled = ACTION.fullmatch(text.strip())
    return labelled and (labelled["after"] or labelled["within"] or "")


def _sheet_in(text: str) -> Attempt | None:
    return try_sheet(text) if _action_in(text) is None and looks_like_sheet(text) else None


async def _answer(inbox: Inbox, dm: Dm, attempt: Attempt | None, seats: list[Seat]) -> list[Notice]:
    lobbies, playing = [seat for seat in seats if seat[0].game.phase is Phase.LOBBY], _playing(seats)
    words = dm.text.strip()
    if dm.unreadable and not (attempt and attempt.is_whole):
        raise Refusal(f"{dm.unreadable}\n{_pointer(seats)}")
    answers: list[Notice] = []
    if dm.unread_files:
        answers.append(PlainLine(text=f"I read only text, so this was left out: {', '.join(dm.unread_files)}"))

    if attempt and (attempt.is_whole or lobbies or not playing or len(words) > lengths.ACTION):
        return [*answers, *await sheet_dms.take(inbox, dm.id, dm.text, attempt, lobbies, playing)]
    if words and playing:
        return [*answers, await _take_words(dm, playing, NOT_A_SHEET if attempt else "")]
    if lobbies and 0 < len(words) <= lengths.ACTION and _action_in(words) is None:
        return [*answers, held_dms.echo(dm.id, words, lobbies, _pointer(seats))]  # perhaps a question about a gift
    if seats and not lobbies and 0 < len(words) <= lengths.ACTION and _action_in(words) is None:
        return [*answers, held_dms.echo(dm.id, words, seats, _pointer(seats))]  # the dead can still ask
    raise Refusal(_pointer(seats))


async def _take_words(dm: Dm, playing: list[Seat], why: str) -> Notice:
    action = _action_in(dm.text)
    play, character = playing[0]
    if len(playing) > 1:
        why = SEVERAL_GAMES
    elif dm.id < play.game.opened_by:  # both ids are stamped by Discord's clock
        why = EARLIER_TURN
    elif action is not None and dm.edited:
        why = EDITED_UNSEEN
    elif action is not None:
        return await actions.declare(play, character, action)
    if action is not None:
        return held_dms.echo(dm.id, action, playing, why)
    seems_for_gm = dm.is_reply or await held_dms.is_question_or_reply(dm.text, playing)
    return held_dms.echo(dm.id, dm.text, playing, why, seems_for_gm=seems_for_gm)


async def _seats(tx: Transaction, user_id: int) -> list[Seat]:
    live = select(Game.id).join(Character).where(Character.player_id == user_id, Game.phase != Phase.ENDED)
    plays = [await store.load(tx, game_id) for game_id in (await tx.scalars(live.order_by(Game.id))).all()]
    return [(play, character) for play in plays if (character := play.seat_of(user_id))]


def _playing(seats: list[Seat]) -> list[Seat]:
    return [(play, c) for play, c in seats if play.game.phase.running and c.status is Status.ALIVE and not c.leaving]


def _pointer(seats: list[Seat]) -> str:
    statuses = {character.status for _, character in seats}
    if _playing(seats):
        return "To act, send a message that starts with Action: and goes on with what you do."
    if Status.SEATED in statuses:
        return "I am waiting for your character sheet. Send it here, or open the form from /survival me."
    if statuses & {Status.SUBMITTED, Status.APPROVED}:
        return "Your sheet is in, and I will DM you when the game starts. Until then you can send a new one."
    if seats:
        return "You are out of the game now. See /survival me for your story, or send a sheet for the next game."
    return (
        "To play Survival, press Join on a game that has not started, and send me your sheet. "
        "A GM has /gm desk. See /help for more."
    )
