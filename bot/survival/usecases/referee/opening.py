"""Opening the lobby of a game with no GM: afresh, or like the last one. A member's game is held to limits."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select

from bot import limits, times
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules import lengths, progress
from bot.survival.rules.progress import Ending, Phase, Starts
from bot.survival.rules.referee import forest
from bot.survival.storage import store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game
from bot.survival.usecases import access
from bot.survival.usecases.hosting import games, taken_channels
from bot.survival.usecases.inbox import inboxes
from bot.survival.usecases.referee import theming
from bot.survival.views.caller import Caller
from bot.survival.views.public import GameBoard, PlayingAgain

TURN_LENGTH = timedelta(minutes=3)
SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=1), timedelta(hours=progress.LONGEST_TURN_HOURS)
MEMBERS_LONGEST_TURN, MEMBERS_LATEST_START = timedelta(hours=1), timedelta(days=1)
MENTION_WITHIN = timedelta(hours=1)
"""How long after a game's end Again still mentions its players."""


@dataclass(frozen=True, slots=True)
class GameOptions:
    name: str
    turn_length: timedelta = TURN_LENGTH
    turns: int = forest.TURNS
    max_players: int = progress.MOST_PLAYERS
    computer_players: int | None = 0
    """None is as many as fill a small table."""
    starts: times.When | None = None
    theme: str | None = None
    starts_when_full: bool = False


async def create(
    runtime: Runtime, caller: Caller, options: GameOptions, guild_name: str, *, by_member: bool = False
) -> GameBoard:
    async with runtime.transaction() as tx:
        if by_member:
            await _lock_member(tx, caller)
        return visibility.board(await _open(runtime, tx, caller, options, guild_name, by_member=by_member))


async def again(runtime: Runtime, caller: Caller, guild_name: str, ended_at: datetime, *, by_member: bool) -> GameBoard:
    """Open a lobby like a finished game's, once. Soon after the end, mention those who played it out."""
    async with runtime.transaction() as tx:
        if by_member:
            await _lock_member(tx, caller)
        last = await access.as_onlooker(tx, caller)
        game = last.game
        seat = last.seat_of(caller.user_id)
        if by_member and (seat.removed if seat else caller.user_id != game.host_id):
            raise Refusal("Again is for those who played in that game, and were not removed. You can use /play.")
        if game.was_played_again:
            raise Refusal("Someone has pressed Again already. Join their lobby or, if it is gone, use /play.")
        options = GameOptions(
            game.name,
            timedelta(seconds=game.turn_seconds or 0),
            game.last_turn,
            game.max_players,
            computer_players=None if game.fill_up_to else game.computer_players,
            theme=game.theme,
            starts_when_full=by_member or game.starts is not Starts.BY_HAND,
        )
        play = await _open(runtime, tx, caller, options, guild_name, by_member=by_member)
        game.was_played_again = True
        stayed = [each for each in last.characters if not last.has_dropped_out(each)]
        seats = tuple(each.id for each in stayed if each.player_id not in (None, caller.user_id))
        if seats and game.ending is not Ending.CANCELLED and tx.now - ended_at <= MENTION_WITHIN:
            call, channel_id = (
                PlayingAgain(game=play.heading, opened_by=caller.name, mentioned=seats),
                play.game.channel_id,
            )
            tx.post(call, guild_id=game.guild_id, channel_id=channel_id, host_id=None, about_id=caller.user_id)
        return visibility.board(play)


async def players_in(runtime: Runtime, seats: tuple[int, ...]) -> list[int]:
    """Return the people who have these seats, less any who have been forgotten."""
    if not seats:
        return []
    async with runtime.reading() as tx:
        people = select(Character.player_id).where(Character.id.in_(seats)).order_by(Character.id)
        return list(filter(None, await tx.scalars(people)))


async def _lock_member(tx: Transaction, caller: Caller) -> None:
    """Make one member's requests take turns, so that two at once cannot open two games."""
    await inboxes.lock(tx, caller.user_id, unread_from=caller.request_id)


async def _open(
    runtime: Runtime, tx: Transaction, caller: Caller, options: GameOptions, guild_name: str, *, by_member: bool
) -> GameInPlay:
    starts_at = times.moment(options.starts, tx.now) if options.starts else None
    _require_valid(options)
    if by_member:
        _require_within_members_limits(options.turn_length, (starts_at or tx.now) - tx.now)
        await _require_no_other_game(tx, caller)
    game = Game(
        name=limits.line(options.name, lengths.A_GAME_NAME),
        max_players=options.max_players,
        last_turn=options.turns,
        gm_name="",
        host_id=caller.user_id,
        referee_key=runtime.new_key(),
        turn_seconds=round(options.turn_length.total_seconds()),
        has_chronicle=True,
        has_ghosts=True,
        theme=await theming.pick(tx, caller.guild_id or 0, options.theme),
        by_member=by_member,
        starts=Starts.AT_A_TIME if starts_at else Starts.WHEN_FULL if options.starts_when_full else Starts.BY_HAND,
        starts_at=starts_at,
        computer_players=options.computer_players or 0,
        fill_up_to=min(progress.SMALL_TABLE, options.max_players) if options.computer_players is None else 0,
    )
    return await games.open_lobby(tx, caller, game, guild_name)


def _require_valid(options: GameOptions) -> None:
    if not SHORTEST_TURN <= options.turn_length <= LONGEST_TURN:
        raise Refusal("A turn can last from a minute to {days} days. Choose a length between.", days=LONGEST_TURN.days)
    if options.computer_players and options.computer_players >= options.max_players:
        raise Refusal(
            "That leaves no seat for a person. Ask for fewer computer players than max_players, which is {seats}.",
            seats=options.max_players,
        )


def _require_within_members_limits(turn_length: timedelta, start_in: timedelta) -> None:
    if turn_length > MEMBERS_LONGEST_TURN:
        raise Refusal("Turns of more than an hour need Manage Events. Use /play with shorter turns, or ask an admin.")
    if start_in > MEMBERS_LATEST_START:
        raise Refusal("A start more than a day away needs Manage Events. Give an earlier one, or ask an admin.")


async def _require_no_other_game(tx: Transaction, caller: Caller) -> None:
    theirs = select(Game.id).filter_by(guild_id=caller.guild_id, host_id=caller.user_id, by_member=True)
    if other_id := await tx.scalar(theirs.where(Game.phase != Phase.ENDED).limit(1)):
        other = await store.load(tx, other_id, lock=False)
        why = Text(
            "You host {game} already. Without Manage Events, you can host one game at a time.",
            game=other.game.name,
        )
        raise await taken_channels.in_the_way(other, why, caller.user_id)
