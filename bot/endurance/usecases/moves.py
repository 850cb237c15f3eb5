"""Race moves, the hot path: any number of them for one locking read, one write and one commit."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.delivery import answers, boards
from bot.endurance.rules import run_log
from bot.endurance.rules.race import Move
from bot.endurance.storage import lookup, store
from bot.endurance.storage.store import StoredRun
from bot.endurance.views.caller import Caller
from bot.endurance.views.notices import BOARD, Finished, RiskTaken
from bot.endurance.views.run import Card
from bot.errors import Refusal
from bot.notices import PublicNotice
from bot.storage.runtime import Runtime, Transaction


class MoveRequest(NamedTuple):
    """A move to make. A button gives the `step` that it was made for: how many rolls the run had then."""

    caller: Caller
    run_id: int
    move: Move
    step: int | None = None
    posts_in_answer: bool = False
    """Whether the caller's answer will carry the move's posts. The outbox then sends them only if that fails."""
    run_on: bool = False
    """Whether Roll goes on until the roll that is due could end the run."""


class MoveResult(NamedTuple):
    """The run as it now stands. A stale or repeated request has not `acted`."""

    card: Card
    acted: bool


async def play(runtime: Runtime, requests: Sequence[MoveRequest]) -> list[MoveResult | Refusal]:
    """Make the moves in order, and answer each with its outcome or its refusal."""
    outcomes: list[MoveResult | Refusal] = []
    async with runtime.transaction() as tx:
        stored_runs = await store.lock(tx, {request.run_id for request in requests})
        for request in requests:
            try:
                outcomes.append(_play(tx, lookup.owned(stored_runs.get(request.run_id), request.caller), request))
            except Refusal as refusal:
                outcomes.append(refusal)
        moved = {each.card.id for each in outcomes if isinstance(each, MoveResult) and each.acted}
        ended = {run_id for run_id in moved if stored_runs[run_id].log.run.ended}
        risked = {request.run_id for request in requests if request.move is Move.RISK}
        await store.save(tx, (stored_runs[run_id] for run_id in moved), plain_rolls=moved - ended - risked)
        await boards.touch(tx, BOARD, {stored_runs[run_id].event_id for run_id in ended})
    return outcomes


def posts_after(move: Move, card: Card) -> list[PublicNotice]:
    risk = [RiskTaken(card=card)] if move is Move.RISK else []
    return [*risk, Finished(card=card)] if card.run.ended else [*risk]


def _play(tx: Transaction, stored: StoredRun, request: MoveRequest) -> MoveResult:
    run, caller = stored.log.run, request.caller
    stale = request.step is not None and (request.step != run.rolls or run.ended)
    if stale or stored.log.has_answered(caller.nonce):
        return MoveResult(stored.card(), acted=False)
    lookup.require_running(stored)
    if stored.closes_at and stored.closes_at <= tx.now:
        raise Refusal("Time is up, and this run stops where it stands. The results are on their way.")
    if request.run_on:
        stored.log = run_log.run_on(stored.log, stored.key, caller.nonce)
    else:
        stored.log = run_log.play(stored.log, request.move, stored.key, caller.nonce)
    stored.channel_id = caller.channel_id
    card = stored.card()
    for notice in posts_after(request.move, card):
        stored.announce(tx, notice)
        if request.posts_in_answer:
            answers.leave_last_post_to(tx, caller.nonce)
    return MoveResult(card, acted=True)
