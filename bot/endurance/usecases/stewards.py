"""What stewards can do to a run. Each decision is announced and recorded with its reason, and none touches a die."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from sqlalchemy import exists, select, update

from bot import limits
from bot.delivery import boards
from bot.endurance.rules import names
from bot.endurance.storage import lookup, store
from bot.endurance.storage.store import StoredRun
from bot.endurance.storage.tables import DecisionRow, EventRow, RunRow
from bot.endurance.usecases import winners
from bot.endurance.views.caller import Caller
from bot.endurance.views.event import Event
from bot.endurance.views.notices import BOARD, Decided
from bot.endurance.views.run import Decision, DecisionKind
from bot.errors import Refusal
from bot.names import fold
from bot.storage.runtime import Runtime, Transaction

REASON_LENGTH = 500


async def move(runtime: Runtime, steward: Caller, kin: str, tribe: str, reason: str) -> Event:
    """Count a run for another tribe. Like every decision here, this returns the event in which it is announced."""
    async with _open_case(runtime, steward, kin, reason) as case:
        new = await lookup.tribe(case.tx, steward.guild_id, tribe)
        if new.name == case.stored.tribe:
            raise Refusal(f"{case.stored.kin} runs for {new.name} already. Choose another tribe.")
        return await case.decide(DecisionKind.MOVED, case.stored.tribe, new.name, tribe_id=new.id)


async def rename(runtime: Runtime, steward: Caller, kin: str, name: str, reason: str) -> Event:
    """Rename a kin."""
    name = names.checked(name, "A kin's name")
    async with _open_case(runtime, steward, kin, reason) as case:
        stored = case.stored
        alike = (RunRow.folded_kin == fold(name)) | (RunRow.kin_key == names.key(name))
        siblings = (RunRow.event_id == stored.event_id) & (RunRow.person == stored.person) & (RunRow.id != stored.id)
        if name == stored.kin or await case.tx.scalar(select(exists().where(siblings, alike))):
            raise Refusal(f"That player already has a kin called {name} in this event. Choose another name.")
        await store.rename(case.tx, stored.id, name)
        return await case.decide(DecisionKind.RENAMED, stored.kin, name)


async def disqualify(runtime: Runtime, steward: Caller, kin: str, reason: str) -> Event:
    """Leave a run out of the table."""
    async with _open_case(runtime, steward, kin, reason) as case:
        if case.stored.disqualified:
            raise Refusal(f"{case.stored.kin} is disqualified already. To undo that, use /endurance-admin reinstate.")
        return await case.decide(DecisionKind.DISQUALIFIED, disqualified=True)


async def reinstate(runtime: Runtime, steward: Caller, kin: str, reason: str) -> Event:
    """Count a disqualified run again."""
    async with _open_case(runtime, steward, kin, reason) as case:
        if not case.stored.disqualified:
            raise Refusal(f"{case.stored.kin} is not disqualified, so there is nothing to undo.")
        return await case.decide(DecisionKind.REINSTATED, disqualified=False)


@dataclass(frozen=True)
class _Case:
    tx: Transaction
    steward: Caller
    stored: StoredRun
    reason: str

    async def decide(self, action: DecisionKind, before: str = "", after: str = "", **changes: object) -> Event:
        tx, run_id = self.tx, self.stored.id
        if changes:
            await tx.execute(update(RunRow).where(RunRow.id == run_id).values(**changes))
        decision = Decision(action, before, after, self.reason, tx.now)
        tx.add(DecisionRow(run_id=run_id, steward_id=self.steward.user_id, **asdict(decision)))
        changed = (await store.lock(tx, [run_id]))[run_id]
        event = await tx.get_one(EventRow, changed.event_id)
        notice = Decided(
            card=changed.card(), player_id=changed.player_id, decision=decision, event=store.event_view(event)
        )
        changed.announce(tx, notice, event.channel_id)
        await winners.review(tx, event)
        await boards.touch(tx, BOARD, [event.id])
        return store.event_view(event)


@asynccontextmanager
async def _open_case(runtime: Runtime, steward: Caller, kin: str, reason: str) -> AsyncIterator[_Case]:
    reason = limits.text(" ".join(reason.split()), "A reason", REASON_LENGTH)
    async with runtime.transaction() as tx:
        await store.lock_server(tx, steward.guild_id)
        yield _Case(tx, steward, await lookup.any_run(tx, steward.guild_id, kin), reason)
