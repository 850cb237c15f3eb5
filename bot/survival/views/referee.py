"""What is shown of a game with no GM. A view names only the characters whom its reader has seen."""

from dataclasses import dataclass

from bot.errors import Refusal
from bot.language import Text
from bot.survival.rules.referee.events import RefereeEvent
from bot.survival.rules.referee.forest import CharacterNumber
from bot.survival.rules.referee.knowledge import Situation
from bot.survival.rules.referee.moves import Choice


@dataclass(frozen=True, slots=True)
class TurnStory:
    """A turn's events: those that `viewer` knows of or, for the chronicle and for ghosts, all."""

    turn: int
    events: tuple[RefereeEvent, ...]
    names: dict[CharacterNumber, str]
    viewer: CharacterNumber | None
    seed: int
    """Varies the wording from one game to the next."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a living character sees and can do on the present turn."""

    situation: Situation
    names: dict[CharacterNumber, str]
    gift: str
    can_talk: bool
    chosen: Choice | None = None


class EarlierTurn(Refusal):
    def __init__(self, game_id: int, meant: int, turn: int) -> None:
        super().__init__(
            Text(
                "That was a move for turn {earlier}, and it is turn {turn} now. Press Act for your moves.",
                earlier=meant,
                turn=turn,
            )
        )
        self.game_id, self.turn = game_id, turn
