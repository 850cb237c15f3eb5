"""Turns a life that is over into its reveal and its record."""

from collections.abc import Sequence

from sqlalchemy import select

from bot import dice
from bot.survival.rules import checks
from bot.survival.rules.checks import Check
from bot.survival.rules.progress import LAST_TURN, Ending, Status
from bot.survival.rules.record import Record, RecordedPart, RecordedRuling, RecordedSheet, RecordedTurn
from bot.survival.storage import store, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character, FormerPlayer, PastLife
from bot.survival.views.public import Reveal

Life = PastLife | Character
"""A character's own row holds their present life."""


async def load(play: GameInPlay, character: Character) -> list[Reveal]:
    """Return the reveal of each of a character's lives that is over, oldest first."""
    history = await store.history(play.tx, character)
    formers = await former_players(play, character)
    lives: list[Life] = [*await past_lives(play, character), *([character] if character.revealed else [])]
    return [reveal(play, character, history, life, formers) for life in lives]


async def past_lives(play: GameInPlay, character: Character) -> Sequence[PastLife]:
    """Return the lives that ended before a revival, oldest first."""
    lives = select(PastLife).where(PastLife.character_id == character.id)
    return (await play.tx.scalars(lives.order_by(PastLife.died_turn))).all()


async def former_players(play: GameInPlay, character: Character) -> Sequence[FormerPlayer]:
    """Return those who had the seat before its present player, in order."""
    formers = select(FormerPlayer).where(FormerPlayer.character_id == character.id)
    return (await play.tx.scalars(formers.order_by(FormerPlayer.id))).all()


def reveal(
    play: GameInPlay,
    character: Character,
    history: Sequence[Action],
    life: Life | None = None,
    formers: Sequence[FormerPlayer] = (),
) -> Reveal:
    """Show one life to anyone, by default the present one."""
    life = life or character
    assert life is not character or character.revealed, "the key and the sheet are secret until the reveal"
    lived = [action for action in history if (life.revived_turn or 1) <= action.turn <= (life.died_turn or LAST_TURN)]
    *earlier_players, last_player = _players(character, life, formers)
    return Reveal(
        game=play.heading,
        player_name=last_player,
        died_turn=life.died_turn,
        won=life is character and play.game.ending is Ending.WINNER and character.status is Status.ALIVE,
        epitaph=life.epitaph,
        record=_record(play, character, life.key, lived),
        character_id=character.id,
        lunacy=last_lunacy(play, character) if life is character else life.lunacy,
        unrolled=tuple((action.turn, action.text) for action in lived if action.text and action.no_roll),
        earlier_players=tuple(earlier_players),
    )


def last_lunacy(play: GameInPlay, character: Character) -> int:
    """Return the Lunacy that a character ended on. A kill counts from the next turn, so for the dead it may never."""
    too_late = [
        victim
        for victim in play.characters
        if victim.killer_id == character.id and (victim.died_turn or 0) >= (character.died_turn or LAST_TURN + 1)
    ]
    return max(character.lunacy - len(too_late), 0)


def _players(character: Character, life: Life, formers: Sequence[FormerPlayer]) -> list[str]:
    """Name those who had the seat during one life, in order."""
    seated = [*((former.name, former.until_turn) for former in formers), (character.player_name, LAST_TURN)]
    players = []
    for name, until_turn in seated:
        if until_turn >= (life.revived_turn or 1):
            players.append(name)
        if life.died_turn and until_turn > life.died_turn:
            break
    return players


def _record(play: GameInPlay, character: Character, key: bytes, lived: Sequence[Action]) -> Record:
    assert character.sheet is not None
    rolled: list[dice.Die] = []
    turns = []
    for action in lived:
        if action.die is None or action.lunacy is None:
            continue
        rolled.append(dice.Die(len(rolled), action.action_nonce or str(action.nonce), checks.SIDES, action.die))
        replaced = (visibility.worked_out(character, action, ruling) for ruling in action.amended)
        turns.append(
            RecordedTurn(
                turn=action.turn,
                action=action.text or "",
                lunacy=action.lunacy,
                die=action.die,
                parts=_parts(visibility.worked_out(character, action)),
                amended=tuple(RecordedRuling(parts=_parts(ruling)) for ruling in replaced),
            )
        )
    return Record(
        fixed_by="action" if play.game.fixed_by_action else None,
        commitment=dice.commitment(key),
        key=key.hex(),
        dice=tuple(rolled),
        sheet=RecordedSheet.model_validate(character.sheet.as_json()),
        turns=tuple(turns),
    )


def _parts(ruling: Sequence[Check]) -> tuple[RecordedPart, ...]:
    return tuple(
        RecordedPart(stats=c.part.stats, difficulty=c.part.difficulty, total=c.total, outcome=c.outcome) for c in ruling
    )
