"""Creating a game, showing its board, moving it, cancelling it, and undoing that."""

from datetime import timedelta

from sqlalchemy import ColumnElement, exists, select, update

from bot import limits
from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Job, Runtime, Transaction
from bot.storage.tables import QueuedNotice
from bot.survival.rules import lengths, progress
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Ending, Phase
from bot.survival.storage import revision, store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases import access, endings
from bot.survival.usecases.hosting import handover, taken_channels
from bot.survival.usecases.lobby import start_time
from bot.survival.usecases.seats import waiting_list
from bot.survival.usecases.turns import clock
from bot.survival.views.caller import Caller, Person
from bot.survival.views.player import PlainLine
from bot.survival.views.public import GameBoard

UNDO_FOR = timedelta(days=1)
MOVABLE = access.LIVE | exists().where(QueuedNotice.address == Game.channel_id, store.is_notice_of(Game.id))
"""A game that has ended can be moved as long as it has posts that never arrived."""


async def create(
    runtime: Runtime,
    caller: Caller,
    name: str,
    *,
    guild_name: str,
    gm: Person | None = None,
    turn_hours: int | None = None,
    max_players: int = progress.MOST_PLAYERS,
    premise: str | None = None,
    chronicle: bool = False,
    ghosts: bool = False,
    turns: int = progress.LAST_TURN,
) -> GameBoard:
    gm = gm or Person(caller.user_id, caller.name)
    handover.require_human(gm)
    if turn_hours is not None and not 1 <= turn_hours <= progress.LONGEST_TURN_HOURS:
        raise Refusal(
            "A turn can last from 1 to {most} hours. Choose a number between.", most=progress.LONGEST_TURN_HOURS
        )
    game = Game(
        name=limits.line(name, lengths.A_GAME_NAME),
        gm_id=gm.id,
        gm_name=gm.name,
        turn_hours=turn_hours,
        max_players=max_players,
        premise=limits.optional_text(premise, lengths.A_PREMISE),
        premise_by=caller.user_id if premise else None,
        has_chronicle=chronicle,
        has_ghosts=ghosts,
        last_turn=turns,
    )
    async with runtime.transaction() as tx:
        play = await open_lobby(tx, caller, game, guild_name)
        play.call_gm(Fact(FactKind.YOU_ARE_GM))
        return visibility.board(play)


async def open_lobby(tx: Transaction, caller: Caller, game: Game, guild_name: str) -> GameInPlay:
    """Put a new game in the caller's channel, if that has none."""
    if not progress.FEWEST_PLAYERS <= game.max_players <= progress.MOST_PLAYERS:
        raise Refusal(
            "A game is for {fewest} to {most} players. Choose a number between.",
            fewest=progress.FEWEST_PLAYERS,
            most=progress.MOST_PLAYERS,
        )
    if not progress.FEWEST_TURNS <= game.last_turn <= progress.LAST_TURN:
        raise Refusal(
            "A game has {fewest} to {most} turns. Choose a number between.",
            fewest=progress.FEWEST_TURNS,
            most=progress.LAST_TURN,
        )
    game.guild_id, game.guild_name = caller.guild_id or 0, guild_name
    game.channel_id, game.phase, game.opened_at = caller.channel_id or 0, Phase.LOBBY, tx.now
    revision.note_activity(tx, game)
    tx.jobs.add(Job.DEADLINES)
    await taken_channels.claim(tx, game, member_id=caller.user_id if game.by_member else None)
    return GameInPlay(tx, game, [], {})


async def cancel(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """End a game with no winner and no reveals, and return its name. For a day, `reopen` undoes it."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        await _cancel_as_admin(play, caller)
        return play.game.name


async def make_room(runtime: Runtime, caller: Caller, *, as_admin: bool) -> str:
    """Cancel a member's game that is in the caller's way, and return its name."""
    async with runtime.transaction() as tx:
        play = await access.as_onlooker(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        if not await taken_channels.gives_way(play, None if as_admin else caller.user_id):
            raise Refusal("Others are playing in that game now, so only an admin can cancel it.")
        if as_admin:
            await _cancel_as_admin(play, caller)
        else:
            await call_off(play, why := Fact(FactKind.GAVE_WAY, play.game.name, caller.name))
            if caller.user_id != play.game.host_id:
                play.queue_dm_to_host(PlainLine(text=why))
        return play.game.name


async def _cancel_as_admin(play: GameInPlay, admin: Caller) -> None:
    await call_off(play, Fact(FactKind.CANCELLED_BY, name=admin.name))
    _queue_for_everyone(play, FactKind.CANCELLED)


async def call_off(play: GameInPlay, why: Fact) -> None:
    """End a game in the way that `reopen` can undo."""
    play.game.cancelled_in, play.game.undo_until = play.game.phase, play.tx.now + UNDO_FOR
    play.tx.jobs.add(Job.DEADLINES)
    await endings.end(play, Ending.CANCELLED, why)


async def reopen(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Undo a cancel: the game goes on from where it stood, with the time that was left. Return its name."""
    async with runtime.transaction() as tx:
        cancelled = await _cancelled_games(tx, caller.guild_id)
        if not cancelled:
            raise Refusal("No game in this server was cancelled in the last day, so there is nothing to undo.")
        if game is None:  # the latest, if this channel has had two
            cancelled = [row for row in cancelled if row.channel_id == caller.channel_id][:1]
        play = await store.load(tx, access.pick(cancelled, caller, game).id)
        row = play.game
        if row.cancelled_in is None or row.undo_until is None:
            raise Refusal("That cancel can no longer be undone.")
        cancelled_at = row.undo_until - UNDO_FOR
        row.phase, row.ending, row.cancelled_in, row.undo_until = row.cancelled_in, None, None, None
        await taken_channels.claim(tx, row, Text("Its channel has a new game. Cancel or move that one first."))
        revision.note_activity(tx, row)
        if row.phase is Phase.LOBBY:
            await start_time.go_on(play)
        if row.paused_at is None:
            clock.make_up_for(play, cancelled_at)
        clock.watch_for_last_action(play)
        play.announce(Fact(FactKind.REOPENED_IN_PUBLIC), with_deadline=True)
        _queue_for_everyone(play, FactKind.REOPENED)
        await play.update_board()
        return row.name


async def move(runtime: Runtime, caller: Caller, game: str) -> GameBoard:
    """Move a game, even a finished one, to the caller's channel, with its posts that are still undelivered."""
    async with runtime.transaction() as tx:
        if not (movable := await access.games_in(tx, caller.guild_id, MOVABLE)):
            raise Refusal("There is no game to move. One that has ended can be moved only while it has unsent posts.")
        play = await store.load(tx, access.pick(movable, caller, game).id)
        row, old_channel_id = play.game, play.game.channel_id
        if caller.channel_id in (None, old_channel_id):
            raise Refusal(
                "{game} is in this channel already. Use this in the channel that it is to move to.", game=row.name
            )
        row.channel_id = caller.channel_id or 0
        if row.phase is not Phase.ENDED:
            await taken_channels.claim(tx, row)
            _queue_for_everyone(play, FactKind.MOVED)
        unsent = update(QueuedNotice).where(QueuedNotice.address == old_channel_id, store.is_notice_of(row.id))
        await tx.execute(unsent.values(address=row.channel_id, due_at=tx.now, obstacle=None, host_knows=False))
        tx.jobs.add(Job.DELIVERY)
        await play.update_board()
        return visibility.board(play)


async def game_names(runtime: Runtime, guild_id: int, which: ColumnElement[bool] = access.LIVE) -> dict[int, str]:
    """Return by id the names of some of a server's games."""
    async with runtime.reading() as tx:
        return {game.id: game.name for game in await access.games_in(tx, guild_id, which)}


async def cancelled_game_names(runtime: Runtime, guild_id: int) -> dict[int, str]:
    """Return by id the names of a server's games whose cancel can be undone."""
    async with runtime.reading() as tx:
        return {game.id: game.name for game in await _cancelled_games(tx, guild_id)}


async def board(runtime: Runtime, caller: Caller) -> GameBoard:
    async with runtime.reading() as tx:
        play = await access.as_onlooker(tx, caller, lock=False)
        return visibility.board(play, len(await waiting_list.people(play)))


async def _make_cancel_final(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        if play.game.undo_until and play.game.undo_until <= tx.now:
            await endings.clear_away(play)


async def _cancelled_games(tx: Transaction, guild_id: int | None) -> list[Game]:
    cancelled = select(Game).where(Game.guild_id == guild_id, Game.undo_until > tx.now)
    return list(await tx.scalars(cancelled.order_by(Game.undo_until.desc(), Game.id.desc())))


def _queue_for_everyone(play: GameInPlay, what: FactKind) -> None:
    for character in play.characters:
        play.queue_dm(character, play.line(what))
    play.queue_dm_to_gm(play.line(what))


UNDO_DEADLINE = Deadline(Game.id, Game.undo_until, _make_cancel_final, Game.guild_id)
