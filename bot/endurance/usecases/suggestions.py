"""What to offer while a person types the name of a kin, tribe or event."""

from sqlalchemy import select

from bot.endurance.rules import names
from bot.endurance.storage import lookup
from bot.endurance.storage.tables import RunRow, TribeRow
from bot.endurance.views.caller import Suggestion
from bot.storage.runtime import Runtime

MOST = 25


async def kin(runtime: Runtime, guild_id: int, typed: str, *, player_id: int | None = None) -> list[Suggestion]:
    """Offer one player's kin or anyone's: unfinished ones first, then the latest."""
    matching = RunRow.kin_key.contains(names.key(typed), autoescape=True) | (RunRow.id == names.number(typed))
    found = select(RunRow.id, RunRow.kin, TribeRow.name, RunRow.player).join(TribeRow)
    found = found.where(RunRow.guild_id == guild_id, matching).order_by(RunRow.ended.is_not(None), RunRow.id.desc())
    if player_id:
        found = found.where(RunRow.player_id == player_id)
    async with runtime.reading() as tx:
        rows = await tx.execute(found.limit(MOST))
        return [Suggestion(names.numbered(number, *about), names.numbered(number)) for number, *about in rows]


async def tribes(runtime: Runtime, guild_id: int, typed: str) -> list[Suggestion]:
    """Offer the tribes that can be run for."""
    async with runtime.reading() as tx:
        rows = await lookup.tribes(tx, guild_id)
        return [Suggestion(row.name, row.name) for row in rows if names.key(typed) in row.name_key][:MOST]


async def events(runtime: Runtime, guild_id: int, typed: str) -> list[Suggestion]:
    """Offer events, newest first."""
    async with runtime.reading() as tx:
        rows = [row for row in await lookup.events(tx, guild_id) if names.key(typed) in names.key(row.name)]
        return [Suggestion(names.numbered(row.id, row.name), names.numbered(row.id)) for row in rows[:MOST]]
