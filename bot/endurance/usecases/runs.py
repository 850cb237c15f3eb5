"""What a player does besides moving: starting a run, and writing its posts."""

import hmac
from collections.abc import Collection

from bot import dice, limits
from bot.delivery import boards
from bot.endurance.rules import names, record, run_log
from bot.endurance.storage import lookup, store
from bot.endurance.storage.store import StartLine, StoredRun
from bot.endurance.storage.tables import PostRow
from bot.endurance.views.caller import Caller
from bot.endurance.views.notices import BOARD, PostWritten
from bot.endurance.views.run import POST_LENGTH, Card
from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction

MOST_RUNS = 5000


async def start(runtime: Runtime, caller: Caller, kin: str, tribe: str, *, player: str, roles: Collection[int]) -> Card:
    """Enter a kin in the open event and roll its d4. `player` is the caller's display name."""
    kin = names.checked(kin, "A kin's name")
    async with runtime.transaction() as tx:
        await store.lock_server(tx, caller.guild_id)
        event = await store.start_line(tx, caller.guild_id, names.key(tribe))
        if event is None:
            await lookup.require_open_event(tx, caller.guild_id)
            raise await lookup.no_such_tribe(tx, caller.guild_id)
        if event.role_id not in (None, caller.guild_id, *roles):  # the role @everyone has the server's id
            raise Refusal(f"Only those with its role can run for {event.tribe}. Ask a host, or choose another tribe.")
        person = _person(event, caller.user_id)
        theirs = await store.of_person(tx, event.id, person)
        _check_start(tx, event, theirs, kin)
        # Renamed and forgotten runs are still the person's, so no entry, and no key, can come twice.
        entry = record.entry(caller.user_id, len(theirs) + 1, kin)
        key = dice.entry_key(event.key, entry) if event.key else runtime.new_key()
        stored = StoredRun(
            id=0,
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
            disqualified=False,
            channel_id=caller.channel_id,
            log=run_log.begin(key, caller.nonce, full_legs=event.full_legs, fixed_by_entry=bool(event.key)),
            posted=(),
            entry=entry if event.key else None,
        )
        await store.add(tx, stored, tribe_id=event.tribe_id, kin_key=names.key(kin))
        await boards.touch(tx, BOARD, [event.id])
        return stored.card()


async def write_post(runtime: Runtime, caller: Caller, run_id: int, number: int, text: str) -> Card:
    """Publish the post for a run's roll of this number. It can be written at any time, after the close too."""
    text = limits.text(text, "A post", POST_LENGTH)
    async with runtime.transaction() as tx:
        stored = lookup.owned((await store.lock(tx, [run_id])).get(run_id), caller)
        if not 1 <= number <= len(stored.log.rolls):
            raise Refusal(f"{stored.kin} has no roll {number}. Choose a roll with /endurance post.")
        if number in stored.posted:
            raise Refusal(f"Roll {number} has its post already. Choose another roll with /endurance post.")
        stored.posted = (*stored.posted, number)
        stored.channel_id = caller.channel_id
        await store.save(tx, [stored])
        tx.add(PostRow(run_id=run_id, roll=number, text=text))
        card = stored.card()
        stored.announce(tx, PostWritten(card=card, number=number, roll=stored.log.rolls[number - 1], text=text))
        if card.run.ended:
            await boards.touch(tx, BOARD, [stored.event_id])
        return card


def _person(event: StartLine, user_id: int) -> str:
    """Return an account's pseudonym, which nothing can trace back once the close has erased the salt."""
    return hmac.digest(event.salt, str(user_id).encode(), "sha256")[:12].hex()


def _check_start(tx: Transaction, event: StartLine, theirs: Collection[StoredRun], kin: str) -> None:
    if event.closes_at and event.closes_at <= tx.now:
        raise Refusal("Time is up for this event. You can run in the next one.")
    if any(names.key(stored.kin) == names.key(kin) for stored in theirs):
        raise Refusal(f"{kin} has started already, and a kin runs once per event. Find the run with /endurance card.")
    if len(theirs) >= event.kin_per_player:
        raise Refusal(f"This event allows each player {event.kin_per_player} kin, and you have started that many.")
    if idle := next((stored for stored in theirs if not stored.log.rolls and not stored.log.run.ended), None):
        raise Refusal(f"{idle.kin} is still on the start line. Make that kin's first roll before you start another.")
    if event.runs >= MOST_RUNS:
        raise Refusal(f"This event is full, at {MOST_RUNS:,} runs. You can run in the next one.")
