"""What players and the public can look up."""

from sqlalchemy import select

from bot import dice
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase
from bot.survival.storage import store, visibility
from bot.survival.storage.tables import Character, Game, JournalRow
from bot.survival.usecases import access
from bot.survival.views.caller import Caller
from bot.survival.views.player import Exchange, Me
from bot.survival.views.public import GameBoard, Reveal

SHOWN_TO_PLAYER = (
    JournalKind.WHISPER,
    JournalKind.QUESTION,
    JournalKind.ANSWER,
    JournalKind.LUNACY,
    JournalKind.RETURNED,
    JournalKind.POSTED,
)


async def board(runtime: Runtime, caller: Caller) -> GameBoard:
    """Show a game as anyone may see it."""
    async with runtime.reading() as tx:
        return visibility.board(await access.as_onlooker(tx, caller, lock=False))


async def me(runtime: Runtime, caller: Caller) -> Me:
    """Show the caller their own character, with every result that has been published."""
    async with runtime.reading() as tx:
        play, character = await access.as_player(tx, caller, lock=False)
        game = play.game
        played_out = game.phase is Phase.ENDED and game.ending is not Ending.CANCELLED
        last_published = character.died_turn or (game.turn if played_out else game.turn - 1)
        history = {action.turn: action for action in await store.history(tx, character)}
        said = select(JournalRow).where(JournalRow.character_id == character.id, JournalRow.kind.in_(SHOWN_TO_PLAYER))
        entries = await tx.scalars(said.order_by(JournalRow.id))
        return Me(
            game=play.heading,
            phase=game.phase,
            status=character.status,
            sheet=character.sheet,
            lunacy=character.lunacy,
            commitment=dice.commitment(character.key),
            leaving=character.leaving,
            action=play.declared(character) if game.phase.running else None,
            can_act=play.can_act(character),
            deadline=play.deadline,
            results=tuple(visibility.result(character, t, history.get(t)) for t in range(1, last_published + 1)),
            exchanges=tuple(Exchange(entry.turn, entry.kind, entry.text) for entry in entries),
        )


async def revealed(runtime: Runtime, caller: Caller, player_id: int) -> Reveal:
    """Show a player's character, if it has been revealed."""
    async with runtime.reading() as tx:
        revealed_in = select(Character.game_id).where(Character.player_id == player_id, Character.revealed)
        play = await access.as_onlooker(tx, caller, lock=False, among=Game.id.in_(revealed_in))
        character = play.seat_of(player_id)
        if character is None or not character.revealed:
            raise Refusal("That person has no revealed character in this game. A record comes out at a death or a win.")
        return visibility.reveal(play, character, await store.history(tx, character))
