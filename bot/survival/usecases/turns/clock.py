"""The deadline of a turn. It reminds players and the GM. In a game with no GM, it also ends the turn."""

import math
from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import select

from bot import times
from bot.delivery import outbox
from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Job, Runtime
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game, HeldDm
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.player import Reminder
from bot.survival.views.public import TurnOpened

REMIND_WITH = 1 / 4
"""The share of a turn that is left when late players are reminded."""
UNTIMED_TURN = timedelta(hours=24)
"""Stands in for the length of a turn when the GM gives a deadline to a game that has none."""
SHORTEST_WAIT = timedelta(hours=1)
"""How long a game with no GM waits, once, after a turn in which nobody chose. A longer turn is waited for in full."""
TURN_WITH_ALL_AWAY = timedelta(seconds=5)


def start(play: GameInPlay) -> None:
    """Set the deadline of a turn that has just opened. A paused clock stays paused, with the whole turn left."""
    game = play.game
    game.deadline = play.tx.now + _turn_length(game) if game.has_timed_turns else None
    game.paused_at, game.clock_from = play.tx.now if game.paused_at else None, play.tx.now
    game.reminded = game.time_called = game.gm_reminded = False
    game.all_in_at = game.nudged_at = None
    watch_for_last_action(play)


def stop(play: GameInPlay) -> None:
    play.game.deadline = None
    set_alarm(play)


def watch_for_last_action(play: GameInPlay) -> None:
    """Note whether the turn now waits for the GM alone. Call it when the list of late players may have changed."""
    if play.game.phase is Phase.ACTING:
        play.game.all_in_at = None if play.late or play.is_deserted else play.game.all_in_at or play.tx.now
        set_alarm(play)


def make_up_for(play: GameInPlay, stopped_at: datetime) -> None:
    """Restart the clock with the time that was left at `stopped_at`."""
    game, now = play.game, play.tx.now
    game.clock_from = now
    if game.deadline:
        game.deadline += now - stopped_at
    if game.all_in_at:
        game.all_in_at += now - max(stopped_at, game.all_in_at)
    set_alarm(play)


def give_whole_turn(play: GameInPlay) -> None:
    """Leave the players at least a turn's length from now."""
    game = play.game
    if game.deadline and game.has_timed_turns:
        game.deadline = max(game.deadline, (game.paused_at or play.tx.now) + _turn_length(game))
        game.clock_from, game.reminded, game.time_called = play.tx.now, False, False
        set_alarm(play)


async def waits_for_opening_post(play: GameInPlay) -> bool:
    """If a player is late and the turn's opening post is still unsent, restart the turn's time and return True."""
    game = play.game
    is_timed = play.deadline and game.has_timed_turns
    if not (is_timed and play.late and await outbox.is_waiting(play.tx, game.channel_id, TurnOpened.kind)):
        return False
    give_whole_turn(play)
    return True


async def wait_for_a_move(play: GameInPlay) -> None:
    """Give the players of a deserted game their one chance to come back."""
    game = play.game
    game.has_waited = game.waits_for_a_move = game.reminded = True
    game.deadline, game.time_called = play.tx.now + max(SHORTEST_WAIT, _turn_length(game)), False
    await _announce(play, Fact(FactKind.WAITING_FOR_A_MOVE), play.playing)


async def go_on_after_a_move(play: GameInPlay) -> None:
    """End the wait for a move, or the pause after a restore, and give the others a whole turn."""
    if play.game.waits_for_a_move:
        _stop_waiting(play)
        if play.late:
            await _announce(play, Fact(FactKind.RESUMED), play.late)


def _stop_waiting(play: GameInPlay) -> None:
    play.game.waits_for_a_move, play.game.paused_at = False, None
    start(play)


async def extend(runtime: Runtime, caller: Caller, by: times.When | None = None, moves: int | None = None) -> None:
    """Move the deadline by a length of time or to a moment. By default, add the length of a turn.

    `moves` is how often it had been moved when the button was drawn, so that a repeated tap is refused.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ACTING)
        game = play.game
        if moves not in (None, game.deadline_moves):
            raise Refusal("The deadline has been moved already.")
        now = game.paused_at or tx.now
        if isinstance(by, datetime) and game.paused_at:
            raise Refusal("The game is paused, so no moment can be its deadline. Resume it, or give a length of time.")
        later = times.moment(by or _turn_length(game), max(game.deadline or now, now))
        if game.deadline and later <= game.deadline:
            raise Refusal("The deadline is later than that already. Give a later moment, or a length of time.")
        game.deadline = later
        game.time_called = False
        await _announce(play, Fact(FactKind.EXTENDED, number=game.turn))


async def nudge(runtime: Runtime, caller: Caller) -> int:
    """Remind the late players, and return how many they are. It can be done once in each quarter of a turn."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ACTING)
        game = play.game
        if not play.late:
            raise Refusal("Nobody is awaited, so there is nobody to nudge.")
        if game.nudged_at and (wait := game.nudged_at + _turn_length(game) * REMIND_WITH - tx.now) > timedelta():
            hours = math.ceil(wait / timedelta(hours=1))
            raise Refusal(
                Text.plural(
                    "You have nudged them already. Try again in an hour.",
                    "You have nudged them already. Try again in {count} hours.",
                    hours,
                )
            )
        game.nudged_at = tx.now
        await _remind(play, nudged=True)
        return len(play.late)


async def pause(runtime: Runtime, caller: Caller) -> None:
    async with runtime.transaction() as tx:
        await hold(await access.as_gm(tx, caller), Fact(FactKind.PAUSED))


async def resume(runtime: Runtime, caller: Caller) -> None:
    async with runtime.transaction() as tx:
        await release(await access.as_gm(tx, caller))


async def hold(play: GameInPlay, announcing: Fact) -> None:
    """Stop the clock, for this turn and later ones. Actions are still taken."""
    play.require(Phase.ACTING, Phase.ROLLED)
    if play.game.waits_for_a_move:  # no move may end this pause
        _stop_waiting(play)
    if play.game.paused_at:
        raise Refusal("The game is paused already.")
    play.game.paused_at = play.tx.now
    await _announce(play, announcing, _playing_from_dms(play))


async def release(play: GameInPlay) -> None:
    """Start the clock again, with the time that was left."""
    game = play.game
    if game.paused_at is None:
        raise Refusal("The game is not paused.")
    paused_at, game.paused_at, game.waits_for_a_move = game.paused_at, None, False
    make_up_for(play, paused_at)
    await _announce(play, Fact(FactKind.RESUMED), _playing_from_dms(play))


def _playing_from_dms(play: GameInPlay) -> list[Character]:
    """Return those who may not be reading the channel. With a GM, turns are long enough that all do."""
    return [] if play.game.has_gm else [character for character in play.playing if not play.is_away(character)]


async def _fire_deadline(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        game, deadline = play.game, play.deadline
        if game.wake_at and game.wake_at == play.count_starts_at:
            await play.update_board()
            set_alarm(play)
            return
        if await waits_for_opening_post(play):
            return
        if deadline and deadline <= tx.now and not game.time_called:
            game.time_called = True
            if play.late:
                play.call_gm(Fact(FactKind.TIME_IS_UP))
        elif deadline and not game.reminded and _reminder_time(game, deadline) <= tx.now < deadline:
            game.reminded = True
            await _remind(play)
        if (gm_due := _gm_reminder_time(game)) and gm_due <= tx.now:
            game.gm_reminded = True
            play.call_gm(Fact(FactKind.WAITING_FOR_GM, number=game.turn))
        set_alarm(play)


async def _remind(play: GameInPlay, *, nudged: bool = False) -> None:
    unsent = select(HeldDm).where(HeldDm.character_id.in_([c.id for c in play.late]), HeldDm.turn == play.game.turn)
    latest = {d.character_id: (d.message_id, d.text) for d in await play.tx.scalars(unsent.order_by(HeldDm.message_id))}
    for character in play.late:
        draft = latest.get(character.id)
        play.queue_dm(character, Reminder(game=play.heading, deadline=play.deadline, draft=draft, nudged=nudged))


async def _announce(play: GameInPlay, fact: Fact, also_by_dm: Iterable[Character] = ()) -> None:
    play.game.deadline_moves += 1
    set_alarm(play)
    play.announce(fact, with_deadline=True, also_by_dm=also_by_dm)
    await play.update_board()


def set_alarm(play: GameInPlay) -> None:
    """Work out when the game next needs attention. Call it after any change to its clock."""
    game, deadline = play.game, play.deadline
    before = game.wake_at, game.resolve_at
    alarms = [_gm_reminder_time(game), None if play.board_counts_actions else play.count_starts_at]
    if deadline and not game.time_called:
        alarms.append(deadline if game.reminded else _reminder_time(game, deadline))
    game.wake_at = min(filter(None, alarms), default=None)
    if not game.has_gm:
        game.resolve_at = deadline and _resolve_time(play, deadline)
    if (game.wake_at or game.resolve_at) and (game.wake_at, game.resolve_at) != before:
        play.tx.jobs.add(Job.DEADLINES)


def _resolve_time(play: GameInPlay, deadline: datetime) -> datetime:
    if play.late or (play.is_deserted and play.playing and play.game.waits_for_a_move):
        return deadline
    return play.tx.now + TURN_WITH_ALL_AWAY if play.is_deserted else play.tx.now


def _gm_reminder_time(game: Game) -> datetime | None:
    if game.all_in_at is None or game.gm_reminded or game.paused_at or not game.phase.running:
        return None
    return game.all_in_at + _turn_length(game)


def _reminder_time(game: Game, deadline: datetime) -> datetime:
    return deadline - _turn_length(game) * REMIND_WITH


def _turn_length(game: Game) -> timedelta:
    return timedelta(hours=game.turn_hours or 0, seconds=game.turn_seconds or 0) or UNTIMED_TURN


TURN_DEADLINE = Deadline(Game.id, Game.wake_at, _fire_deadline, Game.guild_id)
