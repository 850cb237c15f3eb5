"""Says which kind of Survival someone is asking about: the one with a GM, or the one with none."""

from enum import Enum, auto

from bot.storage.runtime import Runtime
from bot.survival.storage import store
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.public import Heading


class Part(Enum):
    PLAYER_WITH_NO_GM = auto()
    PLAYER_WITH_A_GM = auto()
    GM = auto()


async def part_of(runtime: Runtime, caller: Caller) -> Part | None:
    """Return the caller's part in an unfinished game. This channel's game comes first, and then one with no GM."""
    async with runtime.reading() as tx:
        games = await access.own_games(tx, caller)
        if not games:
            return None
        if not all(game.has_gm for game in games):
            return Part.PLAYER_WITH_NO_GM
        return Part.GM if all(game.gm_id == caller.user_id for game in games) else Part.PLAYER_WITH_A_GM


async def nearest_game(runtime: Runtime, caller: Caller) -> Heading | None:
    """Return the game that the caller most likely has in mind. One with no GM comes first."""
    async with runtime.reading() as tx:
        games = await access.nearest_games(tx, caller)
        return store.heading(min(games, key=lambda game: game.has_gm)) if games else None
