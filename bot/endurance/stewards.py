"""What stewards can do to a run. Each act is announced and recorded with its reason, and none touches a die."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from sqlalchemy import exists, select, update

from bot import boards, limits
from bot.endurance import lookup, names, store
from bot.endurance.notices import BOARD, Decided
from bot.endurance.store import Entry
from bot.endurance.tables import DecisionRow, EventRow, RunRow
from bot.endurance.views import Action, Caller, Decision, Event
from bot.errors import Refusal
from bot.runtime import Runtime, Transaction

REASON_LENGTH = 500


async def move(runtime: Runtime, steward: Caller, kin: str, tribe: str, reason: str) -> Event:
    """Count a run for another tribe. Like every act here, this returns the event in which it is announced."""
    async with _hearing(runtime, steward, kin, reason) as case:
        new = await lookup.tribe(case.tx, steward.guild_id, tribe)
        if new.name == case.entry.tribe:
            raise Refusal(f"{case.entry.kin} runs for {new.name} already. Choose another tribe.")
        return await case.decide(Action.MOVED, case.entry.tribe, new.name, tribe_id=new.id)


async def rename(runtime: Runtime, steward: Caller, kin: str, name: str, reason: str) -> Event:
    """Rename a kin."""
    name = names.checked(name, "A kin's name")
    async with _hearing(runtime, steward, kin, reason) as case:
        entry, key = case.entry, names.key(name)
        siblings = (RunRow.event_id == entry.event_id) & (RunRow.person == entry.person) & (RunRow.id != entry.id)
        if name == entry.kin or await case.tx.scalar(select(exists().where(siblings, RunRow.kin_key == key))):
            raise Refusal(f"That player already has a kin called {name} in this event. Choose another name.")
        return await case.decide(Action.RENAMED, entry.kin, name, kin=name, kin_key=key)


async def disqualify(runtime: Runtime, steward: Caller, kin: str, reason: str) -> Event:
    """Leave a run out of the table."""
    async with _hearing(runtime, steward, kin, reason) as case:
        if case.entry.disqualified:
            raise Refusal(f"{case.entry.kin} is disqualified already. To undo that, use /endurance-admin reinstate.")
        return await case.decide(Action.DISQUALIFIED, disqualified=True)


async def reinstate(runtime: Runtime, steward: Caller, kin: str, reason: str) -> Event:
    """Count a disqualified run again."""
    async with _hearing(runtime, steward, kin, reason) as case:
        if not case.entry.disqualified:
            raise Refusal(f"{case.entry.kin} is not disqualified, so there is nothing to undo.")
        return await case.decide(Action.REINSTATED, disqualified=False)


@dataclass(frozen=True)
class _Case:
    tx: Transaction
    steward: Caller
    entry: Entry
    reason: str

    async def decide(self, action: Action, before: str = "", after: str = "", **changes: object) -> Event:
        tx, run_id = self.tx, self.entry.id
        await tx.execute(update(RunRow).where(RunRow.id == run_id).values(**changes))
        decision = Decision(action, before, after, self.reason, tx.now)
        tx.add(DecisionRow(run_id=run_id, steward_id=self.steward.user_id, **asdict(decision)))
        changed = (await store.lock(tx, [run_id]))[run_id]
        event = await tx.get_one(EventRow, changed.event_id)
        notice = Decided(card=changed.card(), player_id=changed.player_id, decision=decision)
        changed.announce(tx, notice, event.channel_id)
        await boards.touch(tx, BOARD, [event.id])
        return store.event_view(event)


@asynccontextmanager
async def _hearing(runtime: Runtime, steward: Caller, kin: str, reason: str) -> AsyncIterator[_Case]:
    reason = limits.text(" ".join(reason.split()), "A reason", REASON_LENGTH)
    async with runtime.transaction() as tx:
        await store.lock_server(tx, steward.guild_id)
        yield _Case(tx, steward, await lookup.any_run(tx, steward.guild_id, kin), reason)
