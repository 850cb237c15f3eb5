"""Starting a run."""

import hmac
from collections.abc import Collection, Mapping

from bot import dice
from bot.delivery import boards
from bot.endurance.rules import lengths, names, record, run_log
from bot.endurance.storage import lookup, store, themes
from bot.endurance.storage.store import StartLine, StoredRun
from bot.endurance.storage.tables import EventRow
from bot.endurance.usecases import portraits, tribes
from bot.endurance.views.caller import Caller
from bot.endurance.views.notices import BOARD
from bot.endurance.views.run import Card
from bot.errors import Refusal
from bot.language import Number, Text
from bot.names import fold
from bot.storage.runtime import Runtime, Transaction

MOST_RUNS = 5000


async def start(
    runtime: Runtime,
    caller: Caller,
    kin: str,
    tribe: str,
    *,
    player: str,
    roles: Collection[int],
    role_names: Mapping[int, str] | None = None,
    portrait: bytes | None = None,
) -> Card:
    """Enter a kin in the open event and roll its d4.

    `player` is the caller's display name and `roles` are theirs. `role_names` has all the server's roles, if known.
    """
    kin = names.checked(kin, lengths.A_KIN_NAME)
    async with runtime.transaction() as tx:
        await store.lock_server(tx, caller.guild_id)
        event = await _start_line(tx, caller.guild_id, tribe, role_names)
        if not _may_run_for(event.role_id, caller, roles, role_names):
            raise Refusal(
                "Only those with its role can run for {tribe}. Ask a host, or choose another tribe.", tribe=event.tribe
            )
        if event.role_id not in roles and _is_deleted(event.role_id, caller, role_names):
            await tribes.drop_deleted_role(tx, caller.guild_id, event.tribe_id)
        person = pseudonym(event.salt, caller.user_id)
        theirs = await store.of_person(tx, event.id, person)
        _check_kin(theirs, kin)
        _check_player(tx, event, theirs)
        if event.runs >= MOST_RUNS:
            raise Refusal("This event is full, at {most} runs. You can run in the next one.", most=Number(MOST_RUNS))
        # `theirs` includes renamed and forgotten runs, so the number in an entry, and with it the key, never repeats.
        entry = record.entry(caller.user_id, len(theirs) + 1, kin)
        key = dice.entry_key(event.key, entry) if event.key else runtime.new_key()
        stored = StoredRun(
            guild_id=caller.guild_id,
            event_id=event.id,
            host_id=event.host_id,
            closes_at=event.closes_at,
            tribe=event.tribe,
            person=person,
            player_id=caller.user_id,
            player=player,
            kin=kin,
            key=key,
            opening_nonce=caller.nonce,
            channel_id=caller.channel_id,
            log=run_log.begin(key, caller.nonce, full_legs=event.full_legs, fixed_by_entry=bool(event.key)),
            entry=entry if event.key else None,
            tribe_id=event.tribe_id,
            portrait_id=await portraits.for_kin(tx, caller, kin, portrait),
            event=event.name,
            theme=await themes.load(tx, caller.guild_id, event.theme),
        )
        await store.rename_player(tx, caller.guild_id, caller.user_id, player)
        await store.add(tx, stored)
        await boards.touch(tx, BOARD, [event.id])
        return stored.card()


async def require_may_start(runtime: Runtime, caller: Caller) -> None:
    """Refuse someone who can start no run just now, before any work is spent on their portrait."""
    async with runtime.reading() as tx:
        event = await lookup.require_open_event(tx, caller.guild_id)
        _check_player(tx, event, await _runs_of(tx, event, caller))


async def tribes_on_offer(
    runtime: Runtime, caller: Caller, event_id: int, roles: Collection[int], role_names: Mapping[int, str] | None
) -> list[str]:
    """Name the tribes for which the caller can enter this event, or refuse now what `start` would refuse later.

    Someone who holds the role of just one tribe is offered only that one.
    """
    async with runtime.reading() as tx:
        event = await lookup.event(tx, caller.guild_id, event_id)
        if event.closed_at:
            now = await lookup.open_event(tx, caller.guild_id)
            instead = (
                Text("Enter {event} with /endurance start.", event=now.name)
                if now
                else Text("You can run in the next one.")
            )
            raise Refusal(Text("{event} has closed.", event=event.name).then(instead))
        _check_player(tx, event, await _runs_of(tx, event, caller))
        rows = await lookup.tribes(tx, caller.guild_id)
        if not rows:
            raise await lookup.no_such_tribe(tx, caller.guild_id)
        theirs = [row.name for row in rows if row.role_id in roles and row.role_id != caller.guild_id]
        allowed = [row.name for row in rows if _may_run_for(row.role_id, caller, roles, role_names)]
    if not allowed:
        raise Refusal("Each tribe here is for those with its role, and you have none of them. Ask a host for one.")
    return theirs if len(theirs) == 1 else allowed


def _may_run_for(
    role_id: int | None, caller: Caller, roles: Collection[int], role_names: Mapping[int, str] | None
) -> bool:
    for_everyone = (None, caller.guild_id)  # the role @everyone has the server's id
    return role_id in (*for_everyone, *roles) or _is_deleted(role_id, caller, role_names)


def _is_deleted(role_id: int | None, caller: Caller, role_names: Mapping[int, str] | None) -> bool:
    return role_names is not None and role_id not in (None, caller.guild_id, *role_names)


async def _start_line(tx: Transaction, guild_id: int, tribe: str, role_names: Mapping[int, str] | None) -> StartLine:
    if picked_from_the_list := await store.start_line(tx, guild_id, names.key(tribe)):
        return picked_from_the_list
    await lookup.require_open_event(tx, guild_id)
    found = await store.start_line(tx, guild_id, (await lookup.tribe(tx, guild_id, tribe, role_names)).name_key)
    assert found is not None
    return found


def pseudonym(salt: bytes, user_id: int) -> str:
    """Return an account's pseudonym, which nothing can trace back once the close has erased the salt."""
    return hmac.digest(salt, str(user_id).encode(), "sha256")[:12].hex()


async def _runs_of(tx: Transaction, event: EventRow, caller: Caller) -> list[StoredRun]:
    assert event.salt is not None  # it is erased only at the close
    return await store.of_person(tx, event.id, pseudonym(event.salt, caller.user_id))


def _check_kin(theirs: Collection[StoredRun], kin: str) -> None:
    if any(fold(stored.kin) == fold(kin) or names.key(stored.kin) == names.key(kin) for stored in theirs):
        raise Refusal(
            "{kin} has started already, and a kin runs once per event. Find the run with /endurance card.", kin=kin
        )


def _check_player(tx: Transaction, event: StartLine | EventRow, theirs: Collection[StoredRun]) -> None:
    if event.closes_at and event.closes_at <= tx.now:
        raise Refusal("Time is up for this event. You can run in the next one.")
    if len(theirs) >= event.kin_per_player:
        raise Refusal(
            Text.plural(
                "This event allows each player {count} kin, and you have started that many.",
                "This event allows each player {count} kin, and you have started that many.",
                event.kin_per_player,
            )
        )
    if idle := next((stored for stored in theirs if not stored.log.rolls and not stored.log.run.ended), None):
        raise Refusal(
            "{kin} is still on the start line. Make that kin's first roll before you start another.", kin=idle.kin
        )
