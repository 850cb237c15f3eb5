"""Works out which game a caller means, and whether they may touch it. Every use case starts here."""

from sqlalchemy import ColumnElement, select, true

from bot.errors import Refusal
from bot.storage.runtime import Transaction
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game
from bot.survival.views.caller import Caller, WhichGame

NOT_THE_GM = "Only this game's GM can do that. See /survival status for who that is."
NO_GAME_TO_RUN = "You are not the GM of a game here. An admin can create one with /survival-admin create."
NOT_PLAYING = "You are not playing in a game here. Press Join on a game's lobby to take a seat."
NO_GAME = "There is no game here. Go to a game's channel, or ask an admin for /survival-admin create."
ANY = true()


async def as_gm(tx: Transaction, caller: Caller, *, lock: bool = True, among: ColumnElement[bool] = ANY) -> GameInPlay:
    """Load the game that the caller runs. `among` narrows the choice when there is one to make."""
    game_id = await _choose(tx, caller, Game.gm_id == caller.user_id, among, NO_GAME_TO_RUN, as_gm=True)
    play = await store.load(tx, game_id, lock=lock)
    if play.game.gm_id != caller.user_id:
        raise Refusal(NOT_THE_GM)
    return _still_on_turn(play, caller)


async def as_player(tx: Transaction, caller: Caller, *, lock: bool = True) -> tuple[GameInPlay, Character]:
    """Load the game in which the caller has a seat, and their character."""
    play = await store.load(tx, await _choose(tx, caller, _seats(caller), ANY, NOT_PLAYING), lock=lock)
    character = play.seat_of(caller.user_id)
    if character is None:
        raise Refusal(NOT_PLAYING)
    return _still_on_turn(play, caller), character


async def as_onlooker(
    tx: Transaction, caller: Caller, *, lock: bool = True, among: ColumnElement[bool] = ANY
) -> GameInPlay:
    """Load this channel's game or, elsewhere, one that the caller has a part in."""
    involved = (Game.gm_id == caller.user_id) | _seats(caller)
    if caller.guild_id:
        involved |= Game.channel_id == caller.channel_id
    return await store.load(tx, await _choose(tx, caller, involved, among, NO_GAME), lock=lock)


async def as_admin(tx: Transaction, caller: Caller, named: str | None) -> GameInPlay:
    """Load this channel's unfinished game, or the server's of that name. Discord has checked who is an admin."""
    games = await live_games(tx, caller.guild_id)
    if named is None:
        found = [game for game in games if game.channel_id == caller.channel_id]
    else:
        found = [game for game in games if named.strip().casefold() in (f"#{game.id}", game.name.casefold())]
    if len(found) != 1:
        raise Refusal("I cannot tell which game you mean. Use this in its channel, or pick it with the game option.")
    play = await store.load(tx, found[0].id)
    play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
    return play


async def live_games(tx: Transaction, guild_id: int | None) -> list[Game]:
    """Return a server's unfinished games, in the order in which to lock them."""
    live = select(Game).where(Game.guild_id == guild_id, Game.phase != Phase.ENDED)
    return list(await tx.scalars(live.order_by(Game.id)))


def _seats(caller: Caller) -> ColumnElement[bool]:
    return Game.id.in_(select(Character.game_id).where(Character.player_id == caller.user_id))


async def _choose(
    tx: Transaction,
    caller: Caller,
    theirs: ColumnElement[bool],
    among: ColumnElement[bool],
    none: str,
    *,
    as_gm: bool = False,
) -> int:
    """Pick the game named; or the caller's latest in this channel; or this channel's; or their one game elsewhere."""
    # In a server, only that server's games exist. In a DM, the caller's part in a game is what opens it.
    newest_first = (
        select(Game).where(Game.guild_id == caller.guild_id if caller.guild_id else ANY).order_by(Game.id.desc())
    )
    if caller.game_id:
        searches = [Game.id == caller.game_id]
    else:
        here = Game.channel_id == caller.channel_id
        searches = [here & theirs & among, here & (Game.phase != Phase.ENDED), theirs & among, theirs]
    for search in searches:
        if games := (await tx.scalars(newest_first.where(search))).all():
            live = [game for game in games if game.phase is not Phase.ENDED]
            if len(live) > 1:
                raise WhichGame([store.heading(game) for game in live], as_gm=as_gm)
            return (live or games)[0].id
    raise Refusal(none)


def _still_on_turn(play: GameInPlay, caller: Caller) -> GameInPlay:
    if caller.turn not in (None, play.game.turn):
        meant = f"turn {caller.turn}" if caller.turn else "the lobby"
        raise Refusal(f"That was meant for {meant}, and the game is on turn {play.game.turn} now. Nothing was changed.")
    return play
