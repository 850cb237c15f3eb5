"""Erasing a person's standings without changing anyone else's rating.

Their rivals in a game that has yet to be counted must still be rated against them. So their bare skill stays, with no
id or name, until the last such game is over.
"""

from sqlalchemy import delete, exists, select

from bot.storage.runtime import Transaction
from bot.survival.rules.standings import Skill
from bot.survival.storage import standings
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Standing

_IS_NEEDED = exists().where(Character.standing_id == Standing.id)


async def keep_skill(play: GameInPlay, seat: Character) -> None:
    """Tie a seat to its player's standing if the game may yet be rated. Call it before their id is erased."""
    game = play.game
    if not game.has_gm and (game.phase.running or game.cancelled_in or game.count_at):
        standing = (await standings.of_players(play, [seat]))[seat]
        await play.tx.flush()
        seat.standing_id = standing.id


async def release_skills(play: GameInPlay) -> None:
    """Drop the forgotten players' skills that only this game still needed."""
    if kept := [seat.standing_id for seat in play.characters if seat.standing_id]:
        await standings.lock(play.tx, play.game.guild_id)
        for seat in play.characters:
            seat.standing_id = None
        await play.tx.execute(delete(Standing).where(Standing.id.in_(kept), Standing.user_id.is_(None), ~_IS_NEEDED))


async def forget(tx: Transaction, user_id: int) -> None:
    """Erase a person's standings in every server, once they are erased from all of their games."""
    theirs = Standing.user_id == user_id
    for guild_id in await tx.scalars(select(Standing.guild_id).where(theirs).order_by(Standing.guild_id)):
        await standings.lock(tx, guild_id)
    await tx.execute(delete(Standing).where(theirs, ~_IS_NEEDED))
    for row in await tx.scalars(select(Standing).where(theirs)):
        nameless = standings.blank(row.guild_id, None, Skill(row.mu, row.sigma))
        nameless.id = row.id
        await tx.merge(nameless)
