"""The dead vote on where the next crate lands. Nobody sees the count, since it would tell the living where to go."""

from dataclasses import replace

from bot.errors import Refusal
from bot.storage.runtime import Runtime, Transaction
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.referee import knowledge
from bot.survival.rules.referee.forest import Forest
from bot.survival.rules.referee.moves import CharacterNumber
from bot.survival.storage.store import GameInPlay
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.referee import Ballot


async def ballot(runtime: Runtime, caller: Caller) -> Ballot:
    """Return the places to pick from. Refuse now what `vote` would."""
    async with runtime.reading() as tx:
        play, forest, _who = await _as_voter(tx, caller, lock=False)
        places = (each for each in knowledge.landmarks(forest) if each.name in forest.crate_places)
        return Ballot(play.game.id, forest.next_crate_turn, tuple(places))


async def vote(runtime: Runtime, caller: Caller, place: str, lands_on: int) -> None:
    """Record a vote on the crate of turn `lands_on`. Only the first counts, unless the fire turns to its place."""
    async with runtime.transaction() as tx:
        play, forest, who = await _as_voter(tx, caller)
        if lands_on != forest.next_crate_turn:
            raise Refusal("That crate has landed. Press Vote again, for the next one.")
        if place not in forest.crate_places:
            raise Refusal("That place will soon be lost, so no crate lands there. Pick another.")
        play.game.forest = replace(forest, votes=forest.votes | {who: place})


async def _as_voter(
    tx: Transaction, caller: Caller, *, lock: bool = True
) -> tuple[GameInPlay, Forest, CharacterNumber]:
    play = await access.as_onlooker(tx, caller, lock=lock)
    play.require(Phase.ACTING)
    character, forest = play.seat_of(caller.user_id), play.game.forest
    if forest is None or character is None or character.number is None or character.status is not Status.DEAD:
        raise Refusal("Only players whose characters have died can vote on the crate.")
    if character.leaving:
        raise Refusal("Those who left the game or were removed have no vote.")
    if not forest.crate_places:
        raise Refusal("No more crates will come in this game.")
    if forest.votes.get(character.number) in forest.crate_places:
        raise Refusal("You have voted on this crate, and only the first vote counts. You can vote on the next one.")
    return play, forest, character.number
