"""The waiting list of a full or running game, and who may have a seat that was another's."""

from sqlalchemy import delete, select

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.progress import MOST_PLAYERS, Phase
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import ForgottenPerson, FormerGm, FormerPlayer, WaitingPerson
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, Person
from bot.survival.views.player import PlainLine, SeatOffered, Waiting


async def look(runtime: Runtime, caller: Caller) -> Waiting:
    """Show the caller where they stand with the list."""
    async with runtime.reading() as tx:
        return await _standing(await access.as_onlooker(tx, caller, lock=False), caller.user_id)


async def set_waiting(runtime: Runtime, caller: Caller, *, waiting: bool) -> Waiting:
    """Put the caller on the list, or take them off it."""
    async with runtime.transaction() as tx:
        play = await access.as_onlooker(tx, caller)
        standing = await _standing(play, caller.user_id)
        if not waiting:
            await take_off(play, caller.user_id)
        elif standing.position is None:
            if play.game.phase is Phase.LOBBY and len(play.characters) < play.game.max_players:
                raise Refusal("A seat is free, so there is no need to wait. Press Join on the lobby.")
            if standing.length >= MOST_PLAYERS:
                raise Refusal(f"The waiting list is full, with {MOST_PLAYERS} people. Try again later.")
            tx.add(WaitingPerson(game_id=play.game.id, user_id=caller.user_id, name=caller.name, since=tx.now))
        await play.update_board()
        return await _standing(play, caller.user_id)


async def people(play: GameInPlay) -> list[Person]:
    """Return those who wait, longest first. Anyone who has taken a seat or the game since no longer does."""
    rows = select(WaitingPerson).where(WaitingPerson.game_id == play.game.id)
    waiting = await play.tx.scalars(rows.order_by(WaitingPerson.since, WaitingPerson.user_id))
    taking_part = {play.game.gm_id, *(character.player_id for character in play.characters)}
    return [Person(each.user_id, each.name) for each in waiting if each.user_id not in taking_part]


async def take_off(play: GameInPlay, user_id: int) -> None:
    """Take someone off the list."""
    await play.tx.execute(delete(WaitingPerson).filter_by(game_id=play.game.id, user_id=user_id))


async def tell_of_free_seat(play: GameInPlay) -> None:
    """Tell those who wait that a full lobby has room again."""
    if len(play.characters) == play.game.max_players:
        news = PlainLine(text=f"A seat is free in {play.game.name}. The first to press Join on its lobby gets it.")
        for person in await people(play):
            play.tell_person(person.id, news)


async def has_taken_part(play: GameInPlay, user_id: int) -> bool:
    """Tell whether someone is or was this game's GM or one of its players, and so knows what a newcomer may not."""
    key, seats = (play.game.id, user_id), [character.id for character in play.characters]
    played = select(FormerPlayer.id).where(FormerPlayer.character_id.in_(seats), FormerPlayer.user_id == user_id)
    return bool(
        user_id == play.game.gm_id
        or play.seat_of(user_id)
        or await play.tx.scalar(played.limit(1))
        or await play.tx.get(FormerGm, key)
        or await play.tx.get(ForgottenPerson, key)
    )


def offer_to(play: GameInPlay, user_id: int) -> SeatOffered | None:
    """Return the offer of a seat that someone has yet to answer."""
    for character in play.living:
        if character.offered_to_id == user_id:
            return SeatOffered(
                game=play.heading,
                character_id=character.id,
                player_name=character.player_name,
                has_chronicle=play.game.has_chronicle,
            )
    return None


async def _standing(play: GameInPlay, user_id: int) -> Waiting:
    play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
    if await has_taken_part(play, user_id):
        raise Refusal("The waiting list is for people who have had no part in this game. You can join the next one.")
    waiting = [person.id for person in await people(play)]
    position = waiting.index(user_id) + 1 if user_id in waiting else None
    return Waiting(play.heading, position, len(waiting), offer_to(play, user_id))
