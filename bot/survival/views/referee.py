"""What is shown of a game with no GM. A view names only the characters whom its reader has seen."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from zlib import crc32

from bot.errors import Refusal
from bot.language import Text
from bot.survival.rules.referee.events import EventKind, RefereeEvent
from bot.survival.rules.referee.knowledge import Landmark, Situation
from bot.survival.rules.referee.moves import CharacterNumber, Choice, Move
from bot.survival.rules.referee.show import AwardKind


@dataclass(frozen=True, slots=True)
class TurnStory:
    """A turn's events: those that `viewer` knows of or, with none, those that anyone may read."""

    turn: int
    events: tuple[RefereeEvent, ...]
    names: dict[CharacterNumber, str]
    viewer: CharacterNumber | None
    seed: int
    actions: dict[CharacterNumber, str] = field(default_factory=dict)
    """The actions with a player's own words, of those whose move the viewer saw."""


@dataclass(frozen=True, slots=True)
class Death:
    """A death as the channel is told of it. Only the dead character's player is named."""

    name: str
    player_name: str
    killer_name: str | None
    cause: EventKind
    move: Move | None


@dataclass(frozen=True, slots=True)
class Show:
    """What the channel is told of a turn."""

    story: TurnStory
    deaths: dict[CharacterNumber, Death]
    crate_was_voted: bool


@dataclass(frozen=True, slots=True)
class Placing:
    number: int
    name: str
    player_name: str
    kills: int


@dataclass(frozen=True, slots=True)
class Award:
    kind: AwardKind
    name: str
    player_name: str
    count: int


@dataclass(frozen=True, slots=True)
class Ballot:
    """Where the next crate can land, for one of the dead to pick from."""

    game_id: int
    lands_on: int
    places: tuple[Landmark, ...]


@dataclass(frozen=True, slots=True)
class Voice:
    """A character whom the reader has come across, and so can mute."""

    who: CharacterNumber
    name: str
    is_muted: bool


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a living character sees and can do on the present turn."""

    situation: Situation
    names: dict[CharacterNumber, str]
    gift: str
    can_talk: bool
    chosen: Choice | None = None


def wording_seed(game_id: int, landmarks: Iterable[Landmark]) -> int:
    """Return a number that varies the lines from one game to the next. The map is in it, since ids start at 1 anew."""
    return game_id + crc32(" ".join(landmark.name for landmark in landmarks).encode())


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
