"""Keeps each closed event's winners stored, and says so when a late post or a steward changes them."""

from bot.endurance.storage import store, tally
from bot.endurance.storage.tables import EventRow
from bot.endurance.views.notices import WinnerChanged
from bot.storage.runtime import Transaction


async def settle(tx: Transaction, event: EventRow) -> None:
    """Store the winners of an event that is closing."""
    table, _ = await tally.rank(tx, event)
    event.winners = [line.tribe_id for line in table if line.place == 1]


async def review(tx: Transaction, event: EventRow) -> None:
    """Look at a closed event again after a change to one of its runs. The server must be locked."""
    if event.closed_at is None:
        return
    table, _ = await tally.rank(tx, event)
    winners = [line.tribe_id for line in table if line.place == 1]
    if set(winners) != set(event.winners or ()):
        event.winners = winners
        notice = WinnerChanged(event=store.event_view(event), tribes=tuple(table))
        tx.post(notice, guild_id=event.guild_id, channel_id=event.channel_id, host_id=event.host_id)
