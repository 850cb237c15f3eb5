"""Finds the event, tribe or run that a person means, within their own server, or says why it cannot."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, select

from bot.endurance.rules import names
from bot.endurance.storage import store
from bot.endurance.storage.store import StoredRun
from bot.endurance.storage.tables import EventRow, RunRow, TribeRow
from bot.endurance.views.caller import Caller
from bot.errors import Refusal
from bot.storage.runtime import Transaction

MOST_LISTED = 8
NO_OPEN_EVENT = "No Endurance event is open here. A host can open one with /endurance-admin open."

_OPEN_EVENT = select(EventRow).where(EventRow.guild_id == bindparam("guild_id"), EventRow.closed_at.is_(None))
_TRIBES = select(TribeRow).where(TribeRow.guild_id == bindparam("guild_id"), ~TribeRow.removed)


async def open_event(tx: Transaction, guild_id: int) -> EventRow | None:
    """Return the server's open event, if it has one."""
    return await tx.scalar(_OPEN_EVENT, {"guild_id": guild_id})


async def require_open_event(tx: Transaction, guild_id: int) -> EventRow:
    """Return the server's open event."""
    if found := await open_event(tx, guild_id):
        return found
    raise Refusal(NO_OPEN_EVENT)


async def events(tx: Transaction, guild_id: int) -> Sequence[EventRow]:
    """List the server's events, newest first."""
    return (await tx.scalars(select(EventRow).where(EventRow.guild_id == guild_id).order_by(EventRow.id.desc()))).all()


async def event(tx: Transaction, guild_id: int, which: int | str | None) -> EventRow:
    """Return the event with this id, the latest with this name, or the latest of all."""
    latest = select(EventRow).where(EventRow.guild_id == guild_id).order_by(EventRow.id.desc()).limit(1)
    if which is None:
        if found := await tx.scalar(latest):
            return found
        raise Refusal(NO_OPEN_EVENT)
    number = which if isinstance(which, int) else names.number(which)
    found = await tx.scalar(latest.where(EventRow.id == number)) if number else None
    if found is None and isinstance(which, str):
        found = next((row for row in await events(tx, guild_id) if names.key(row.name) == names.key(which)), None)
    if found is None:
        raise Refusal("This server has no such event. See /endurance history for those it has held.")
    return found


async def tribes(tx: Transaction, guild_id: int) -> Sequence[TribeRow]:
    """List the tribes that can be run for, by name."""
    return sorted(await tx.scalars(_TRIBES, {"guild_id": guild_id}), key=lambda row: row.name_key)


async def tribe(tx: Transaction, guild_id: int, typed: str) -> TribeRow:
    """Return the tribe of this name."""
    key = names.key(typed)
    if found := next((row for row in await tribes(tx, guild_id) if row.name_key == key), None):
        return found
    raise await no_such_tribe(tx, guild_id)


async def no_such_tribe(tx: Transaction, guild_id: int) -> Refusal:
    """Word the refusal for a name that is no tribe's."""
    if current := await tribes(tx, guild_id):
        return Refusal(f"There is no tribe of that name. Choose from: {', '.join(row.name for row in current)}.")
    return Refusal("This server has no tribes yet. A host can add one with /endurance-admin tribe add.")


async def own_run(tx: Transaction, caller: Caller, which: int | str | None) -> StoredRun:
    """Return the caller's run with this id or name; or their only unfinished one; or else their latest."""
    if isinstance(which, int):
        found = await store.read_where(tx, RunRow.id == which)
        return owned(found[0] if found else None, caller)
    theirs = (RunRow.guild_id == caller.guild_id) & (RunRow.player_id == caller.user_id)
    if which is not None:
        if named := await _named(tx, theirs, which):
            return named[0]
        raise Refusal("You have no kin of that name here. Pick one from the list, or begin with /endurance start.")
    if unfinished := await store.read_where(tx, theirs, RunRow.ended.is_(None)):
        if len(unfinished) > 1:
            raise Refusal(f"Which kin do you mean? Give the kin option: {_some([each.kin for each in unfinished])}.")
        return unfinished[0]
    if latest := await tx.scalar(select(RunRow.id).where(theirs).order_by(RunRow.id.desc()).limit(1)):
        return await own_run(tx, caller, latest)
    raise Refusal("You have no run here yet. Begin one with /endurance start.")


async def any_run(tx: Transaction, guild_id: int, typed: int | str) -> StoredRun:
    """Return anyone's run by number, or by name from the latest event that had a kin of that name."""
    here = RunRow.guild_id == guild_id
    if isinstance(typed, int):
        named = await store.read_where(tx, here, RunRow.id == typed)
    else:
        named = await _named(tx, here, typed)
    if not named:
        raise Refusal("No kin of that name has run here. Pick one from the list.")
    if len(named) > 1:
        choices = _some([f"#{each.id} ({each.player}, {each.tribe})" for each in named])
        raise Refusal(f"Several kin have that name. Pick one from the list, or type its number: {choices}.")
    return named[0]


def owned(stored: StoredRun | None, caller: Caller) -> StoredRun:
    """Return the run if it is the caller's, in the caller's server."""
    if stored is None or stored.guild_id != caller.guild_id:
        raise Refusal("That run is not stored here. Begin a new one with /endurance start.")
    if stored.player_id != caller.user_id:
        raise Refusal(f"Only {stored.kin}'s player can do that. Begin your own run with /endurance start.")
    return stored


async def _named(tx: Transaction, among: ColumnElement[bool], typed: str) -> list[StoredRun]:
    if (number := names.number(typed)) and (found := await store.read_where(tx, among, RunRow.id == number)):
        return found
    found = await store.read_where(tx, among, RunRow.kin_key == names.key(typed))
    return [stored for stored in found if stored.event_id == found[-1].event_id]


def _some(choices: Sequence[str]) -> str:
    return ", ".join(choices[:MOST_LISTED]) + (" and more" if len(choices) > MOST_LISTED else "")
