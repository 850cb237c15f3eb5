"""The demo's game with no GM. Its simulated players keep up with the visitor by themselves."""

from contextlib import suppress
from random import Random

from simcord import MemberActor

from bot.demo import story
from bot.demo.camp import Camp, reply
from bot.errors import Refusal
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.referee import players
from bot.survival.rules.referee.moves import Choice
from bot.survival.usecases.history import own_story
from bot.survival.usecases.hosting import games
from bot.survival.usecases.referee import choosing
from bot.survival.views.caller import Caller, as_picked
from bot.survival.views.public import GameBoard


async def open_lobby(camp: Camp) -> None:
    """Create the game, and seat the simulated players with ready characters."""
    await camp.command(camp.admin, camp.wilds, "survival-admin auto", name=story.WILDS)
    if board := await _board(camp):
        await _seat_rivals(camp, board)


async def start_if_ready(camp: Camp, visitor: MemberActor) -> bool:
    """Start the game once the visitor has a character, unless they are its host. Return whether it did."""
    board = await _board(camp)
    if board is None or board.game.has_gm or board.phase is not Phase.LOBBY:
        return False
    await _seat_rivals(camp, board)
    if visitor is camp.admin or await _status(camp, visitor) is not Status.APPROVED:
        return False
    await camp.command(camp.admin, camp.wilds, "survival-admin start")
    return True


async def rivals_choose(camp: Camp) -> bool:
    """Have each simulated player who is awaited choose. Return whether any did."""
    if not (await _phase(camp)).running:
        return False
    chose = False
    for rival in camp.rivals:
        with suppress(Refusal):
            turn = await choosing.look(camp.runtime, _in_wilds(camp, rival.id))
            choice = players.sensible(turn.outlook.situation, Random())
            await camp.command(rival, camp.wilds, "survival choose", move=choice.move.value, **_target(choice))
            chose = True
    return chose


async def is_alive_in(camp: Camp, visitor: MemberActor) -> bool:
    return await _status(camp, visitor) is Status.ALIVE


async def is_under_way_for(camp: Camp, visitor: MemberActor) -> bool:
    return (await _phase(camp)).running and await _status(camp, visitor) is not None


async def others_play(camp: Camp) -> str:
    """Play until one of the visitor's people is needed or the game is over, or else open another. Say which."""
    if await _phase(camp) is Phase.ENDED:
        await open_lobby(camp)
    while await rivals_choose(camp):
        pass
    return {
        Phase.LOBBY: "They are waiting in #wilds. Press Join, then Build one for me.",
        Phase.ENDED: "They have played to the end. The winner and the chronicle are in #wilds.",
    }.get(await _phase(camp), "They have chosen. The moves of whoever has not are in their DMs.")


async def _seat_rivals(camp: Camp, board: GameBoard) -> None:
    seated = {player.name for player in board.players}
    for rival in camp.rivals:
        if rival.name not in seated and len(seated) < board.max_players - 1:
            seated.add(rival.name)
            joined = await camp.command(rival, camp.wilds, "survival join")
            await camp.fill(rival, reply(joined), "Build one for me", "name", story.RIVALS[rival.name])


def _target(choice: Choice) -> dict[str, str]:
    if choice.target is None:
        return {}
    return {"target": choice.target if isinstance(choice.target, str) else as_picked(choice.target)}


def _in_wilds(camp: Camp, user_id: int) -> Caller:
    return Caller(user_id, guild_id=camp.guild.id, channel_id=camp.wilds.id)


async def _board(camp: Camp) -> GameBoard | None:
    """Return the latest game in #wilds. There is none once the visitor has moved it."""
    try:
        return await games.board(camp.runtime, _in_wilds(camp, 0))
    except Refusal:
        return None


async def _phase(camp: Camp) -> Phase:
    return board.phase if (board := await _board(camp)) else Phase.ENDED


async def _status(camp: Camp, person: MemberActor) -> Status | None:
    if board := await _board(camp):
        with suppress(Refusal):
            return (await own_story.me(camp.runtime, Caller(person.id, game_id=board.game.game_id))).status
    return None
