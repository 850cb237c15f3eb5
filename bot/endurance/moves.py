"""Race moves, the hot path: any number of them for one locking read, one write and one commit."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import boards
from bot.endurance import log, lookup, store
from bot.endurance.notices import BOARD, Finished, RiskTaken
from bot.endurance.rules import Move
from bot.endurance.store import Entry
from bot.endurance.views import Caller, Card
from bot.errors import Refusal
from bot.runtime import Runtime, Transaction


class Request(NamedTuple):
    """A move to make. A button gives the `step` that it was made for: how many rolls the run had then."""

    caller: Caller
    run_id: int
    move: Move
    step: int | None = None


class Outcome(NamedTuple):
    """The run as it now stands. A stale or repeated request has not `acted`."""

    card: Card
    acted: bool


async def play(runtime: Runtime, requests: Sequence[Request]) -> list[Outcome | Refusal]:
    """Make the moves in order, and answer each with its outcome or its refusal."""
    answers: list[Outcome | Refusal] = []
    async with runtime.transaction() as tx:
        entries = await store.lock(tx, {request.run_id for request in requests})
        for request in requests:
            try:
                answers.append(_play(tx, lookup.owned(entries.get(request.run_id), request.caller), request))
            except Refusal as refusal:
                answers.append(refusal)
        moved = {answer.card.id for answer in answers if isinstance(answer, Outcome) and answer.acted}
        await store.save(tx, (entries[run_id] for run_id in moved))
        if events := {entries[run_id].event_id for run_id in moved if entries[run_id].log.run.ended}:
            await boards.touch(tx, BOARD, events)
    return answers


def _play(tx: Transaction, entry: Entry, request: Request) -> Outcome:
    run, caller = entry.log.run, request.caller
    stale = request.step is not None and (request.step != run.rolls or run.ended)
    if stale or entry.log.has_answered(caller.nonce):
        return Outcome(entry.card(), acted=False)
    if entry.closes_at and entry.closes_at <= tx.now and not run.ended:
        raise Refusal("Time is up, and this run stops where it stands. The results are on their way.")
    entry.log = log.play(entry.log, request.move, entry.key, caller.nonce)
    entry.channel_id = caller.channel_id
    card = entry.card()
    if request.move is Move.RISK:
        entry.announce(tx, RiskTaken(card=card))
    if card.run.ended:
        entry.announce(tx, Finished(card=card))
    return Outcome(card, acted=True)
