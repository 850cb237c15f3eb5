"""Says where someone's words would be posted, so that Discord can be asked whether they may write there."""

from dataclasses import replace

from sqlalchemy import ColumnElement, select

from bot.storage.runtime import Runtime
from bot.survival.storage.tables import Character, Game
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, GameChannel


async def of_gm(runtime: Runtime, caller: Caller) -> GameChannel:
    async with runtime.reading() as tx:
        play = await access.as_gm(tx, caller, lock=False, finished=True)
        has_drafts = bool(play.game.scene) or any(character.life.epitaph for character in play.living)
        return replace(_channel(play.game), has_drafts=has_drafts)


async def of_player(runtime: Runtime, caller: Caller, *, with_no_gm: bool = False) -> GameChannel:
    async with runtime.reading() as tx:
        play, _ = await access.as_player(tx, caller, lock=False, among=access.REFEREED if with_no_gm else access.ANY)
        return _channel(play.game)


async def of_newcomer(runtime: Runtime, caller: Caller) -> GameChannel:
    async with runtime.reading() as tx:
        return _channel((await access.as_onlooker(tx, caller, lock=False)).game)


async def of_seats(runtime: Runtime, user_id: int, which: ColumnElement[bool]) -> list[GameChannel]:
    async with runtime.reading() as tx:
        theirs = select(Game).join(Character).where(Character.player_id == user_id, access.LIVE, which)
        return list(map(_channel, await tx.scalars(theirs)))


def _channel(game: Game) -> GameChannel:
    return GameChannel(game.id, game.guild_id, game.channel_id)
