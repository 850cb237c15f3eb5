"""Computer players. Each is a ready character and the simulator's sensible player, with the game key for luck."""

from bot.storage.runtime import Runtime
from bot.survival.rules.progress import Status
from bot.survival.rules.referee import chance, knowledge, names, players, ready
from bot.survival.rules.referee.forest import Forest
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.storage import refereed
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Life
from bot.survival.usecases.turns import actions


async def seat(runtime: Runtime, play: GameInPlay, key: bytes) -> None:
    """Add them to the people who are about to start."""
    luck = chance.luck(key, "computer players")
    for player_name in names.COMPUTER_PLAYERS[: play.game.computers_for(len(play.characters))]:
        others = [character.sheet for character in play.characters if character.sheet]
        sheet, gift_kind = ready.build(luck.choice(list(ReadyKind)), None, luck, unlike=others)
        character = Character(
            game_id=play.game.id,
            player_name=player_name,
            is_computer=True,
            status=Status.ALIVE,
            sheet=sheet,
            lunacy=sheet.stats.lunacy,
            gift_kind=gift_kind,
            lives=[Life(first_turn=1, key=runtime.new_key())],
        )
        play.tx.add(character)
        play.characters.append(character)
    await play.tx.flush()


async def choose(play: GameInPlay, forest: Forest, key: bytes) -> None:
    """Make their moves, from what each knew as the turn opened. No person's move is in that."""
    stats = refereed.stats(play)
    for who, character in enumerate(refereed.cast(play)):
        if character.is_computer and play.can_act(character):
            luck = chance.luck(key, f"move {forest.turn} {who}")
            choice = players.sensible(knowledge.situation(forest, who, stats), luck)
            await actions.record_move(play, character, choice)
