"""Bringing a dead character back."""

from bot import dice, limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import reveals
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, FormerGm, PastLife
from bot.survival.usecases import access
from bot.survival.usecases.gm import characters, clock
from bot.survival.views.caller import Caller, Who
from bot.survival.views.player import BackToLife
from bot.survival.views.public import Revived


async def revive(runtime: Runtime, caller: Caller, who: Who, reason: str) -> str:
    """Start a new life with a new key, since the old one is public, and return the character's name."""
    reason = limits.text(reason, "A reason", lengths.REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.ACTING, Phase.ROLLED)
        character = play.find(who)
        await _require_revivable(play, character)
        killer = play.find(character.killer_id) if character.killer_id else None
        _begin_new_life(play, character, runtime.new_key())
        if killer and killer.lunacy and killer.status is Status.ALIVE:
            characters.change_lunacy(play, killer, -1, "Someone you killed has been revived.")
        elif killer and killer.lunacy:
            killer.lunacy -= 1
        play.journal(JournalKind.REVIVED, reason, character)
        commitment = dice.commitment(character.key)
        play.post(Revived(game=play.heading, player_name=character.player_name, commitment=commitment), character)
        play.tell(character, BackToLife(game=play.heading, reason=reason, can_act=play.can_act(character)))
        clock.watch_for_last_action(play)
        await play.update_board()
        return play.name_of(character)


async def _require_revivable(play: GameInPlay, character: Character) -> None:
    name, player_id = play.name_of(character), character.player_id
    if character.status is not Status.DEAD:
        raise Refusal(f"{name} is alive. To take back a death that is not published yet, use /gm spare.")
    if player_id is None:
        raise Refusal("That player has asked to be forgotten, so their character cannot come back.")
    former_gm = await play.tx.get(FormerGm, (play.game.id, player_id))
    if former_gm or player_id == play.game.gm_id:
        raise Refusal(f"The player of {name} has been this game's GM and seen its secrets, so they cannot play on.")


def _begin_new_life(play: GameInPlay, character: Character, key: bytes) -> None:
    ended = PastLife(
        character_id=character.id,
        died_turn=character.died_turn,
        revived_turn=character.revived_turn,
        key=character.key,
        lunacy=reveals.last_lunacy(play, character),
        killer_id=character.killer_id,
        epitaph=character.epitaph,
    )
    play.tx.add(ended)
    character.status, character.died_turn, character.revived_turn = Status.ALIVE, None, play.game.turn
    character.key, character.rolls, character.revealed, character.missed = key, 0, False, 0
    character.doomed, character.killer_id, character.epitaph = False, None, ""
    character.leaving, character.removed = False, None
    character.state = character.state.on_turn(play.game.turn)
