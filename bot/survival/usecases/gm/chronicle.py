"""Telling a finished game's story, if its lobby said that it might be told."""

from collections import defaultdict

from sqlalchemy import select

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase
from bot.survival.rules.state import State
from bot.survival.storage import reveals, store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character, Game, JournalRow
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.chronicle import CastMember, Chapter, Chronicle, ChronicleTold, Deed, Life

_MAY_BE_TOLD = Game.has_chronicle & (Game.phase == Phase.ENDED) & (Game.ending != Ending.CANCELLED)


async def preview(runtime: Runtime, caller: Caller) -> Chronicle:
    """Show the GM what would be posted."""
    async with runtime.reading() as tx:
        return await _gather(await access.as_gm(tx, caller, lock=False, among=_MAY_BE_TOLD, finished=True))


async def post(runtime: Runtime, caller: Caller) -> None:
    """Post the chronicle in the game's channel, once."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller, among=_MAY_BE_TOLD, finished=True)
        _require_ending(play.game)
        if play.game.chronicle_posted:
            raise Refusal("The chronicle has been posted already.")
        play.game.chronicle_posted = True
        play.post(ChronicleTold(game=play.heading))


async def posted(runtime: Runtime, game_id: int) -> Chronicle | None:
    """Return a chronicle that its GM has posted, for sending."""
    async with runtime.reading() as tx:
        game = await tx.get(Game, game_id)
        return await _gather(await store.load(tx, game_id, lock=False)) if game and game.chronicle_posted else None


def _require_ending(game: Game) -> Ending:
    if not game.has_chronicle:
        raise Refusal("This game's lobby announced no chronicle, so its narration is never revealed.")
    if game.ending is None:
        raise Refusal("The chronicle can be told once the game is over.")
    if game.ending is Ending.CANCELLED:
        raise Refusal("A cancelled game has no chronicle, since its living characters are not revealed.")
    return game.ending


async def _gather(play: GameInPlay) -> Chronicle:
    game, ending = play.game, _require_ending(play.game)
    deeds: dict[int, list[Deed]] = defaultdict(list)
    for character in play.characters:
        for action in await store.history(play.tx, character):
            if action.text or action.narration:
                deeds[action.turn].append(_deed(play, character, action))
    told = select(JournalRow).where(
        JournalRow.game_id == game.id, JournalRow.kind.in_([JournalKind.SCENE, JournalKind.TALK])
    )
    scenes: dict[int, str] = {}
    talk: dict[int, list[tuple[str, str]]] = defaultdict(list)
    names = {character.id: play.name_of(character) for character in play.characters}
    for entry in await play.tx.scalars(told.order_by(JournalRow.id)):
        if entry.character_id is None:
            scenes[entry.turn] = entry.text
        else:
            known_as = f" (as {entry.spoken_as})" if entry.spoken_as else ""
            talk[entry.turn].append((names[entry.character_id] + known_as, entry.text))
    return Chronicle(
        game=play.heading,
        ending=ending,
        premise=game.premise,
        cast=tuple([await _cast_member(play, character) for character in play.characters]),
        chapters=tuple(Chapter(t, tuple(talk[t]), tuple(deeds[t]), scenes.get(t, "")) for t in range(1, game.turn + 1)),
        posted=game.chronicle_posted,
    )


def _deed(play: GameInPlay, character: Character, action: Action) -> Deed:
    state = action.state or State()
    known = tuple(condition.name for condition in state.conditions if not condition.secret)
    return Deed(play.name_of(character), action.text or "", action.narration, state.place, state.carrying, known)


async def _cast_member(play: GameInPlay, character: Character) -> CastMember:
    assert character.sheet is not None
    lives: list[reveals.Life] = [*await reveals.past_lives(play, character), character]
    return CastMember(
        name=play.name_of(character),
        players=(*[former.name for former in await reveals.former_players(play, character)], character.player_name),
        sheet=character.sheet,
        lives=tuple(
            Life(
                first_turn=life.revived_turn or 1,
                died_turn=life.died_turn,
                killer=play.characters.index(play.find(life.killer_id)) if life.killer_id else None,
                epitaph=life.epitaph,
            )
            for life in lives
        ),
    )
