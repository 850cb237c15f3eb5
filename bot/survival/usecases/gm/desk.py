"""The GM's view of a game, and their position at the desk, which is stored so that it opens there again."""

from collections import defaultdict
from dataclasses import replace

from sqlalchemy import select

from bot.delivery import outbox
from bot.notices import Notice
from bot.storage.runtime import Runtime
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.storage import store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character, JournalRow
from bot.survival.usecases import access
from bot.survival.usecases.gm import publishing
from bot.survival.views.caller import Caller, Person
from bot.survival.views.gm import Desk, Preview, Transcript
from bot.survival.views.position import DeskPosition, Screen
from bot.survival.views.public import Reveal

ONLY_WHILE = {Screen.RULINGS: Phase.ACTING, Screen.PREVIEW: Phase.ROLLED}


async def look(runtime: Runtime, caller: Caller, position: DeskPosition | None = None) -> Desk:
    """Show the desk at a position, or where the GM left it, without moving it."""
    async with runtime.reading() as tx:
        return await _view(runtime, await access.as_gm(tx, caller, lock=False), position)


async def go(runtime: Runtime, caller: Caller, position: DeskPosition) -> Desk:
    """Move the desk to a position, or home if that position no longer exists."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        desk = await _view(runtime, play, position)
        play.move_desk(desk.position)
        return desk


async def go_on(runtime: Runtime, caller: Caller, after: int = 0) -> Desk:
    """Move the desk to the next thing to do after this character's card."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        desk = await _view(runtime, play, DeskPosition())
        position = _next_position(desk, after)
        play.move_desk(position)
        return replace(desk, position=position)


async def preview(runtime: Runtime, caller: Caller) -> Preview:
    """Publish the turn in a transaction that is undone, so that what is shown is exactly what would be sent."""
    async with runtime.dry_run() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ROLLED)
        desk = await _view(runtime, play, None)
        await publishing.close_turn(play, caller.request_id)
        readers = {character.player_id: character.id for character in play.characters}
        notices: dict[int, list[Notice]] = defaultdict(list)
        for addressed in tx.notices:
            notices[readers[addressed.address] if addressed.is_dm else 0].append(_without_key(addressed.notice))
        return Preview(desk, dict(notices), play.game.ending)


async def transcript(runtime: Runtime, caller: Caller) -> Transcript:
    """Gather a whole game."""
    async with runtime.reading() as tx:
        play = await access.as_gm(tx, caller, lock=False)
        turns = {c.id: [visibility.turn_for_gm(c, a) for a in await store.history(tx, c)] for c in play.characters}
        entries = await tx.scalars(select(JournalRow).where(JournalRow.game_id == play.game.id).order_by(JournalRow.id))
        journal = tuple(visibility.journal_entry(play, entry) for entry in entries)
        return Transcript(await _view(runtime, play, None), play.game.gm_name, turns, journal)


async def _view(runtime: Runtime, play: GameInPlay, position: DeskPosition | None) -> Desk:
    tx, game = play.tx, play.game
    last_rolls = select(Action).join(Character).where(Character.game_id == game.id)
    last = {a.character_id: a for a in await tx.scalars(last_rolls.where(Action.turn == Character.last_roll_turn))}
    questions = await tx.scalars(
        select(JournalRow).where(JournalRow.game_id == game.id, JournalRow.awaits_answer).order_by(JournalRow.id)
    )
    unreachable = await outbox.unreachable(
        tx, list(filter(None, [game.gm_id, *(c.player_id for c in play.characters)]))
    )
    desk = Desk(
        game=play.heading,
        phase=game.phase,
        ending=game.ending,
        position=position or DeskPosition(game.desk_screen, game.desk_character_id, game.desk_page),
        characters=tuple(visibility.character_for_gm(play, c, last.get(c.id), unreachable) for c in play.characters),
        questions=tuple(visibility.journal_entry(play, question) for question in questions),
        scene=game.scene,
        revision=game.revision,
        turn_hours=game.turn_hours,
        deadline=play.deadline,
        deadline_moves=game.deadline_moves,
        time_is_up=play.deadline is not None and play.deadline <= tx.now,
        paused=game.paused_at is not None,
        watching=runtime.reads_messages,
        gm_dms_closed=game.gm_id in unreachable,
        channel_id=game.channel_id,
        refused_posts=await outbox.count_refused(tx, game.channel_id, game.gm_id),
        can_reveal=game.ending is Ending.EVERYONE_LOSES and not all(c.revealed for c in play.living),
        next_gm=Person(game.next_gm_id, game.next_gm_name or "") if game.next_gm_id else None,
    )
    return desk if _exists(desk) else replace(desk, position=DeskPosition())


def _exists(desk: Desk) -> bool:
    character = desk.character(desk.position.character_id)
    match desk.position.screen:
        case Screen.CARD:
            return character in desk.cards
        case Screen.CHARACTER:
            return character is not None
        case Screen.QUESTIONS:
            return bool(desk.questions)
        case screen:
            return ONLY_WHILE.get(screen, desk.phase) is desk.phase


def _next_position(desk: Desk, after: int) -> DeskPosition:
    """Return the next card with work on it, or else the screen that finishes the phase."""
    later = [card for card in desk.cards if card.id > after]
    others = later + [card for card in desk.cards if card.id < after]
    match desk.phase:
        case Phase.ACTING:
            waiting, done = [card for card in others if card.unruled], Screen.RULINGS
        case Phase.ROLLED:  # narration is optional, so a card that was passed over is not offered again
            waiting, done = [card for card in later if not card.now.narration], Screen.PREVIEW
        case _:
            waiting, done = [card for card in others if card.status is Status.SUBMITTED], Screen.HOME
    return DeskPosition(Screen.CARD, waiting[0].id) if waiting else DeskPosition(done)


def _without_key(notice: Notice) -> Notice:
    """Keep a key from the GM, who may yet spare the character and go on rolling with it."""
    if isinstance(notice, Reveal):
        return notice.model_copy(update={"record": notice.record.model_copy(update={"key": None})})
    return notice
