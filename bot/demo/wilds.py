"""Games with no GM. The visitor opens and starts them, and the demo's other people move only when asked to."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from simcord import ChannelHandle, MemberActor
from sqlalchemy import select

from bot.demo.camp import Camp
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.referee import players
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Game
from bot.survival.usecases import access
from bot.survival.usecases.referee import choosing
from bot.survival.views.caller import Caller, as_picked

NO_GAME = "The others have nothing to play here. Type /play to open a lobby."


@dataclass(frozen=True, slots=True)
class GameState:
    """A game as it stands. People are given by name."""

    id: int
    channel: ChannelHandle
    phase: Phase
    turn: int
    paused: bool
    has_start_time: bool
    people: set[str]
    """Its host, and all who have a seat."""
    has_a_character: bool
    alive: list[str]
    yet_to_choose: list[str]
    next_turn_at: datetime | None
    """When the turn is played out, if it waits for nobody."""


async def games(camp: Camp) -> list[GameState]:
    """Return every game with no GM, the latest first."""
    async with camp.runtime.reading() as tx:
        ids = await tx.scalars(select(Game.id).where(access.REFEREED).order_by(Game.id.desc()))
        return [_state(camp, await store.load(tx, game_id, lock=False)) for game_id in list(ids)]


async def find_game(camp: Camp, visitor: MemberActor, place: ChannelHandle) -> GameState | None:
    """Find this channel's game or, outside #wilds and #forest, the visitor's. One that is not over comes first."""
    found = [game for game in await games(camp) if game.channel.id == place.id]
    if not found and place.id not in (camp.wilds.id, camp.forest.id):
        found = [game for game in await games(camp) if visitor.name in game.people]
    return min(found, key=lambda game: game.phase is Phase.ENDED, default=None)


async def others_play(camp: Camp, game: GameState, visitor: MemberActor | None) -> str:
    """Have the other people choose: once if the visitor is alive, or else to the end. Say what comes next."""
    name = visitor.name if visitor else ""
    while game.phase.running and not game.paused:
        before = game
        for other in game.yet_to_choose:
            if other != name:
                await _choose(camp, game, camp.people[other])
        game = await play_out(camp, game)
        if name in before.alive or game == before:
            break
    return advice(game, name)


async def play_out(camp: Camp, game: GameState) -> GameState:
    """Let the clock run for as long as the game waits for nobody."""
    game, before = await _as_it_is_now(camp, game), None
    while game.next_turn_at and game != before:  # a turn that fails is not waited for again
        await camp.wait_until(game.next_turn_at)
        game, before = await _as_it_is_now(camp, game), game
    return game


def advice(game: GameState, visitor: str) -> str:
    """Say what the visitor can do next."""
    channel = f"#{game.channel.name}"
    if game.phase is Phase.ENDED:
        return f"The game is over: see {channel}."
    if game.phase is Phase.LOBBY and not game.has_start_time:
        return f"The host presses Start in {channel}. For more people, become someone else and press Join."
    if game.phase is Phase.LOBBY:
        first = "Press" if game.has_a_character else "Join and make a character. Then press"
        return f"The demo's clock stands still. {first} “Skip ahead” to reach the start."
    if game.paused:
        return "The game is paused. As Ada, type /survival-admin resume."
    if visitor in game.yet_to_choose:
        return "Your move: see your DMs."
    if visitor in game.alive:
        return f"Waiting for {', '.join(game.yet_to_choose)}. Become them, or press “Let the others play”."
    return "You have no living character. Press “Let the others play” to reach the end."


def hint(game: GameState, visitor: str, place: ChannelHandle) -> str:
    """Give the advice unasked, unless the screen already shows what to do."""
    if game.phase is Phase.LOBBY:
        is_needed = game.has_start_time
    else:
        is_needed = game.phase.running and (bool(place.guild) or visitor not in game.yet_to_choose)
    return advice(game, visitor) if is_needed and visitor in game.people else ""


async def _choose(camp: Camp, game: GameState, player: MemberActor) -> None:
    """Make the move that a computer player would."""
    turn = await choosing.look(camp.runtime, Caller(player.id, game_id=game.id))
    choice = players.sensible(turn.outlook.situation, Random())
    target = as_picked(choice.target) if isinstance(choice.target, int) else choice.target
    options = {"target": target} if target else {}
    await camp.command(player, game.channel, "survival choose", move=choice.move.value, **options)


async def _as_it_is_now(camp: Camp, game: GameState) -> GameState:
    async with camp.runtime.reading() as tx:
        return _state(camp, await store.load(tx, game.id, lock=False))


def _state(camp: Camp, play: GameInPlay) -> GameState:
    game, has_part = play.game, {play.game.host_id, *(character.player_id for character in play.characters)}
    return GameState(
        game.id,
        camp.channels[game.channel_id],
        game.phase,
        game.turn,
        paused=game.paused_at is not None,
        has_start_time=game.starts_at is not None,
        people={name for name, person in camp.people.items() if person.id in has_part},
        has_a_character=any(character.status is Status.APPROVED for character in play.characters),
        alive=[character.player_name for character in play.playing],
        yet_to_choose=[character.player_name for character in play.playing if play.declared(character) is None],
        next_turn_at=None if play.late or game.waits_for_a_move else game.resolve_at,
    )
