"""Survival's part of `/forget-me`."""

from dataclasses import replace

from sqlalchemy import delete, select

from bot.errors import Refusal
from bot.storage.runtime import Transaction
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase
from bot.survival.storage import store
from bot.survival.storage.tables import Character, FormerGm, Game, Inbox, JournalRow, PostedStats
from bot.survival.usecases import departures

FORGOTTEN_PLAYER, FORGOTTEN_GM, ERASED = "A forgotten player", "A forgotten GM", "(erased)"


async def refuse_if_playing(tx: Transaction, user_id: int) -> None:
    """Refuse while the person runs an unfinished game, or has a part in a running one."""
    seats = select(Character.game_id).where(Character.player_id == user_id)
    playing = Game.id.in_(seats) & Game.phase.in_([Phase.ACTING, Phase.ROLLED])
    running = (Game.gm_id == user_id) & (Game.phase != Phase.ENDED)
    if name := await tx.scalar(select(Game.name).where(playing | running).limit(1)):
        raise Refusal(
            f"You are part of {name}, which is not over. Ask again when it has ended or you have handed it on."
        )


async def forget(tx: Transaction, user_id: int) -> None:
    """Erase a person's texts and identity. Dice stay, and so does all that other players were sent."""
    await tx.execute(delete(Inbox).where(Inbox.user_id == user_id))
    seats = select(Character.game_id).where(Character.player_id == user_id)
    theirs = select(Game.id).where(Game.id.in_(seats) | (Game.gm_id == user_id) | (Game.next_gm_id == user_id))
    plays = [await store.load(tx, game_id) for game_id in (await tx.scalars(theirs.order_by(Game.id))).all()]
    await refuse_if_playing(tx, user_id)
    for play in plays:
        if (character := play.seat_of(user_id)) and play.game.phase is Phase.LOBBY:
            await departures.take_out(play, character)
        elif character:
            await _forget_player(play, character)
        if play.game.gm_id == user_id:
            await _forget_gm(play)
        if play.game.next_gm_id == user_id:
            play.game.next_gm_id = play.game.next_gm_name = play.game.handover_at = None
    # What keeps an open lobby fair stays until that game is over: it is only an id, and a hash.
    settled = select(Game.id).where(Game.phase != Phase.LOBBY)
    await tx.execute(delete(FormerGm).where(FormerGm.user_id == user_id, FormerGm.game_id.in_(settled)))
    await tx.execute(delete(PostedStats).where(PostedStats.player_id == user_id, PostedStats.game_id.in_(settled)))


async def _forget_player(play: store.GameInPlay, character: Character) -> None:
    character.player_id, character.player_name = None, FORGOTTEN_PLAYER
    character.note, character.epitaph, character.form = "", "", None
    if character.sheet:
        character.sheet = replace(character.sheet, name=FORGOTTEN_PLAYER, age=ERASED, description=ERASED, gift=ERASED)
    for action in await store.history(play.tx, character):
        action.text, action.narration = action.text and ERASED, ""
        action.parts = tuple(replace(part, label="") for part in action.parts)
    await play.tx.execute(delete(JournalRow).where(JournalRow.character_id == character.id))
    await play.update_board()


async def _forget_gm(play: store.GameInPlay) -> None:
    play.game.gm_id, play.game.gm_name = None, FORGOTTEN_GM
    for character in play.characters:
        character.note = ""
    public_words = JournalRow.kind.in_([JournalKind.SCENE, JournalKind.ANNOUNCEMENT])
    await play.tx.execute(delete(JournalRow).where(JournalRow.game_id == play.game.id, public_words))
    await play.update_board()
