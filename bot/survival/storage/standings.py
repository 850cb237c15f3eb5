"""Loads the standings that a game changes."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, cast, func, select

from bot.storage.runtime import Transaction
from bot.survival.rules.standings import Skill
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Standing


async def lock(tx: Transaction, guild_id: int) -> None:
    """Hold a server's standings until the transaction ends. Lock a game before this, never after.

    It is one lock for all of the rows, since a newcomer has none yet.
    """
    if not tx.is_sqlite:
        await tx.execute(select(func.pg_advisory_xact_lock(cast(guild_id, BigInteger))))


async def of_players(play: GameInPlay, seats: Sequence[Character]) -> dict[Character, Standing]:
    """Lock and return the standings of these seats' players, adding a newcomer's. A forgotten player may have none."""
    tx, guild_id = play.tx, play.game.guild_id
    await lock(tx, guild_id)
    by_player = {seat.player_id: seat for seat in seats if seat.player_id}
    theirs = select(Standing).where(Standing.guild_id == guild_id, Standing.user_id.in_(by_player))
    known = {standing.user_id: standing for standing in await tx.scalars(theirs)}
    found = {seat: known.get(user_id) or blank(guild_id, user_id, Skill()) for user_id, seat in by_player.items()}
    tx.add_all(found.values())
    for seat in seats:
        if seat.standing_id and (kept := await tx.get(Standing, seat.standing_id)):
            found[seat] = kept
    return found


def blank(guild_id: int, user_id: int | None, skill: Skill) -> Standing:
    """Return a standing that holds no game."""
    counts = {"games": 0, "wins": 0, "kills": 0, "rated_games": 0, "rated_wins": 0, "last_change": 0}
    return Standing(
        guild_id=guild_id,
        user_id=user_id,
        name="",
        best_placing=None,
        mu=skill.mu,
        sigma=skill.sigma,
        rating=None,
        **counts,
    )
