"""What a DM to the bot means: a sheet, an action, something that might be one, or none of these."""

import asyncio
import re
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select

from bot import limits
from bot.delivery import outbox
from bot.errors import Refusal
from bot.notices import Notice
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase, Status
from bot.survival.sheet import Sheet, SheetRefusal, looks_like_sheet, read_sheet
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game, HeldDm, Inbox
from bot.survival.usecases.player import actions, inboxes, joining
from bot.survival.views.caller import Caller
from bot.survival.views.dms import Choice, Echo
from bot.survival.views.player import PlainLine
from bot.survival.views.sheets import SheetReceipt

# "Action:" in any case, with the label or the whole message perhaps in bold or italics.
ACTION = re.compile(
    r"(?P<marks>[*_`]{0,3})action(?:(?P=marks) ?[:：]| ?[:：](?P=marks))(?P<after>.*)"
    r"|(?P<around>[*_`]{1,3})action ?[:：](?P<within>.*?)(?P=around)?",
    re.IGNORECASE | re.DOTALL,
)

EARLIER_TURN = "You sent this before the present turn opened, so I have not locked it in."
EDITED_UNSEEN = "You edited this before I could read it, so I have not locked it in."
SEVERAL_GAMES = "You are playing in more than one game. Which is this for?"
EDITS_IGNORED = "Editing a DM changes nothing: I go by what you first sent. To say something else, send a new message."

Seat = tuple[GameInPlay, Character]


@dataclass(frozen=True, slots=True)
class Dm:
    """A DM, with the text of any file joined to its own. `unreadable` says why a file could not be read."""

    id: int
    user_id: int
    channel_id: int
    sent_at: datetime
    text: str = field(repr=False)
    edited: bool = False
    unreadable: str | None = None


async def receive(runtime: Runtime, dm: Dm) -> None:
    """Act on a DM and queue the answer, once however often it is handed in."""
    sheet = await asyncio.to_thread(_sheet_in, dm.text)  # a 64 KB file can take most of a second
    async with runtime.transaction() as tx:
        inbox = await inboxes.lock(tx, dm.user_id, unread_from=dm.id)
        if dm.id <= inbox.read_up_to:
            return
        inbox.read_up_to = dm.id
        await outbox.remember_dm_channel(tx, dm.user_id, dm.channel_id)
        if inboxes.admit(tx, inbox, dm.sent_at):
            try:
                answer = await _answer(tx, inbox, dm, sheet)
            except Refusal as refusal:  # their own message is just above, so there is nothing to hand back
                answer = PlainLine(text=str(refusal))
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
        return _echo(caller.request_id, action, playing, SEVERAL_GAMES)


def _action_in(text: str) -> str | None:
    labelled = ACTION.fullmatch(text.strip())
    return labelled and (labelled["after"] or labelled["within"] or "")


def _sheet_in(text: str) -> Sheet | SheetRefusal | None:
    if _action_in(text) is not None or not looks_like_sheet(text):
        return None
    try:
        return read_sheet(text)
    except SheetRefusal as refusal:
        return refusal


async def _answer(tx: Transaction, inbox: Inbox, dm: Dm, sheet: Sheet | SheetRefusal | None) -> Notice:
    if dm.unreadable:
        raise Refusal(dm.unreadable)
    if isinstance(sheet, SheetRefusal):
        raise Refusal(f"I cannot take that sheet yet. Fix this and send the whole sheet again:\n{sheet}")
    seats = await _seats(tx, dm.user_id)
    lobbies = [seat for seat in seats if seat[0].game.phase is Phase.LOBBY]
    if sheet:
        return await _take_sheet(inbox, dm.id, sheet, lobbies)
    if dm.text.strip() and (playing := _playing(seats)):
        return await _take_words(dm, playing)
    if lobbies and 0 < len(dm.text.strip()) <= lengths.ACTION and _action_in(dm.text) is None:
        return _echo(dm.id, dm.text, lobbies, _pointer(seats))  # it may be a question, about a gift for instance
    raise Refusal(_pointer(seats))


async def _take_sheet(inbox: Inbox, message_id: int, sheet: Sheet, lobbies: list[Seat]) -> SheetReceipt:
    if len(lobbies) == 1:
        return await joining.enter(*lobbies[0], sheet)
    inbox.sheet, inbox.sheet_id = sheet, message_id
    return SheetReceipt(sheet=sheet, message_id=message_id, lobbies=tuple(play.heading for play, _ in lobbies))


async def _take_words(dm: Dm, playing: list[Seat]) -> Notice:
    action = _action_in(dm.text)
    words = dm.text if action is None else action
    if len(playing) > 1:
        return _echo(dm.id, words, playing, SEVERAL_GAMES)
    play, character = playing[0]
    if dm.id < play.game.opened_by:  # both ids are stamped by Discord's clock
        return _echo(dm.id, words, playing, EARLIER_TURN)
    if action is not None and not dm.edited:
        return await actions.declare(play, character, words)
    return _echo(dm.id, words, playing, "" if action is None else EDITED_UNSEEN)


def _echo(message_id: int, words: str, playing: list[Seat], why: str) -> Echo:
    words = limits.text(words, "An action or a question", lengths.ACTION)
    for play, character in playing:
        play.tx.add(HeldDm(character_id=character.id, message_id=message_id, turn=play.game.turn, text=words))
    choices = tuple(Choice(play.heading, play.can_act(character)) for play, character in playing)
    return Echo(message_id=message_id, text=words, choices=choices, why=why)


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
        "To play Survival, press Join on a game's lobby and send me your sheet. A GM has /gm desk. See /help for more."
    )
