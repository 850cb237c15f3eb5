"""What players and the public can look up."""

from sqlalchemy import select

from bot import dice
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import progress
from bot.survival.rules.journal import JournalKind
from bot.survival.storage import reveals, store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game, JournalRow, PastLife
from bot.survival.usecases import access, waiting_list
from bot.survival.views.caller import Caller
from bot.survival.views.player import Exchange, Me
from bot.survival.views.public import GameBoard, Reveal

SHOWN_TO_PLAYER = (
    JournalKind.WHISPER,
    JournalKind.QUESTION,
    JournalKind.ANSWER,
    JournalKind.LUNACY,
    JournalKind.RETURNED,
    JournalKind.GIVEN_BACK,
    JournalKind.REVIVED,
    JournalKind.POSTED,
)


async def board(runtime: Runtime, caller: Caller) -> GameBoard:
    """Show a game as anyone may see it."""
    async with runtime.reading() as tx:
        play = await access.as_onlooker(tx, caller, lock=False)
        return visibility.board(play, len(await waiting_list.people(play)))


async def me(runtime: Runtime, caller: Caller) -> Me:
    """Show the caller their own character, with every result that has been published."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        view = await _me(play, character)
    if access.is_renamed(caller, character.player_name):
        async with runtime.transaction() as tx:
            await access.as_player(tx, caller)  # which notes their new name
    return view


async def picture(runtime: Runtime, caller: Caller, entry_id: int) -> bytes:
    """Return a picture that the GM whispered to the caller's character."""
    async with runtime.reading() as tx:
        _, character = await access.as_player(tx, caller, lock=False)
        found = await tx.scalar(select(JournalRow.picture).filter_by(id=entry_id, character_id=character.id))
        if found is None:
            raise Refusal("That picture is no longer there.")
        return found


async def revealed(runtime: Runtime, caller: Caller, player_id: int) -> Reveal:
    """Show a player's character, if it has been revealed."""
    return (await revealed_lives(runtime, caller, player_id))[-1]


async def revealed_lives(runtime: Runtime, caller: Caller, player_id: int) -> list[Reveal]:
    """Show each life of a player's character that has been revealed, oldest first."""
    async with runtime.reading() as tx:
        was_revealed = Character.revealed | Character.id.in_(select(PastLife.character_id))
        revealed_in = select(Character.game_id).where(Character.player_id == player_id, was_revealed)
        play = await access.as_onlooker(tx, caller, lock=False, among=Game.id.in_(revealed_in))
        character = play.seat_of(player_id)
        if character is None or not (lives := await reveals.load(play, character)):
            raise Refusal("That person has no revealed character in this game. A record comes out at a death or a win.")
        return lives


async def revealed_life(runtime: Runtime, caller: Caller, character_id: int, died_turn: int | None) -> Reveal:
    """Show the life that a reveal was posted for, as its record now stands."""
    async with runtime.reading() as tx:
        play = await access.as_onlooker(tx, caller, lock=False)
        for life in await reveals.load(play, play.find(character_id)):
            if life.died_turn == died_turn:
                return life
        raise Refusal("That character has not been revealed.")


async def _me(play: GameInPlay, character: Character) -> Me:
    game = play.game
    history = {action.turn: action for action in await store.history(play.tx, character)}
    lives: list[reveals.Life] = [*await reveals.past_lives(play, character), character]
    published = progress.last_published(game.ending, game.turn)
    lived = [turn for life in lives for turn in range(life.revived_turn or 1, (life.died_turn or published) + 1)]
    return Me(
        game=play.heading,
        phase=game.phase,
        status=character.status,
        sheet=character.sheet,
        lunacy=reveals.last_lunacy(play, character),
        commitment=dice.commitment(character.key),
        leaving=character.leaving,
        action=play.declared(character) if game.phase.running else None,
        can_act=play.can_act(character),
        deadline=play.deadline,
        results=tuple(visibility.result(character, turn, history.get(turn)) for turn in lived),
        exchanges=await _exchanges(play, character),
        state=None if character.died_turn else visibility.own_state(character, max(game.turn, 1)),
        meeting=visibility.own_meeting(play, character) if game.phase.running and not character.leaving else None,
    )


async def _exchanges(play: GameInPlay, character: Character) -> tuple[Exchange, ...]:
    theirs = (JournalRow.character_id == character.id) & JournalRow.kind.in_(SHOWN_TO_PLAYER)
    rows = select(JournalRow).where(JournalRow.game_id == play.game.id, theirs | (JournalRow.kind == JournalKind.TALK))
    entries = await play.tx.scalars(rows.order_by(JournalRow.id))
    known = {entry.id: entry for entry in entries if character.id in (entry.character_id, *entry.heard_by)}
    names = {each.id: each.name for each in play.characters}
    return tuple(
        Exchange(
            turn=entry.turn,
            kind=entry.kind,
            text=entry.text,
            question=known[entry.answers_id].text if entry.answers_id in known else "",
            speaker="" if entry.character_id == character.id else entry.spoken_as or names[entry.character_id or 0],
            picture_id=entry.id if entry.has_picture else None,
        )
        for entry in known.values()
    )
