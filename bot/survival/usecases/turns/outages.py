"""Moves a game's deadlines later after an outage, or after a turn's opening post was delayed."""

from datetime import datetime, timedelta

from bot.delivery.outages import Clock, Outage, is_noticeable
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases.turns import clock
from bot.survival.views.public import TurnOpened


async def start_turn_late(runtime: Runtime, post: TurnOpened, late_by: timedelta) -> None:
    """Restart a turn's time, once its delayed opening post has been sent or refused."""
    async with runtime.transaction() as tx:
        play = await store.find(tx, post.game.game_id)
        if not (post.deadline and play and (play.game.phase, play.game.turn) == (Phase.ACTING, post.game.turn)):
            return
        clock.give_whole_turn(play)
        if play.deadline and play.late and is_noticeable(late_by, play.deadline - tx.now):
            _announce(play, FactKind.TURN_POSTED_LATE)
        await play.update_board()


async def _make_up_for(tx: Transaction, game_id: int, outage: Outage) -> None:
    """Move all of a game's times on by the outage's length. Paused and cancelled games keep their time too."""
    play = await store.find(tx, game_id)
    if not (play and (lost := outage.length_after(play.game.clock_from))):
        return
    game = play.game

    def later(moment: datetime | None) -> datetime | None:
        return moment and moment + lost

    def later_but_past(moment: datetime | None) -> datetime | None:
        return moment and min(moment + lost, tx.now)

    had_run_out = play.deadline is not None and play.deadline <= outage.since
    game.deadline = game.deadline if had_run_out else later(game.deadline)
    game.handover_at, game.undo_until, game.idle_at = map(later, (game.handover_at, game.undo_until, game.idle_at))
    game.paused_at, game.all_in_at = later_but_past(game.paused_at), later_but_past(game.all_in_at)
    game.clock_from = outage.until
    if play.deadline and play.late and is_noticeable(lost, play.deadline - tx.now):
        _announce(play, FactKind.BACK_FROM_OUTAGE)
    clock.set_alarm(play)
    if play.deadline:
        await play.update_board()


def _announce(play: GameInPlay, what: FactKind) -> None:
    """Post the new deadline. Late players get it by DM too, since their last DM shows the old one."""
    play.announce(Fact(what, number=play.game.turn), with_deadline=True, also_by_dm=play.late)


CLOCK = Clock(Game.id, Game.guild_id, Game.live_channel_id.is_not(None) | Game.undo_until.is_not(None), _make_up_for)
