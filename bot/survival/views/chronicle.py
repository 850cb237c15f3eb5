"""A finished game's story. It has no place for notes, whispers, questions, dice or secret conditions."""

from dataclasses import dataclass

from bot.notices import PublicNotice
from bot.survival.rules.character import Sheet
from bot.survival.rules.progress import Ending
from bot.survival.views.public import Heading


@dataclass(frozen=True, slots=True)
class Life:
    """From the start or a revival to a death. `died_turn` is None for someone alive at the end."""

    first_turn: int
    died_turn: int | None
    killer: int | None
    """Their position in the cast."""
    epitaph: str


@dataclass(frozen=True, slots=True)
class CastMember:
    """A character, and everyone who played them."""

    name: str
    players: tuple[str, ...]
    sheet: Sheet
    lives: tuple[Life, ...]


@dataclass(frozen=True, slots=True)
class Deed:
    """What one character did in a turn, what came of it, and how it left them."""

    name: str
    action: str
    narration: str
    place: str
    carrying: str | None
    conditions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    """One turn. Talk is each line with the name of who said it."""

    turn: int
    talk: tuple[tuple[str, str], ...]
    deeds: tuple[Deed, ...]
    scene: str


@dataclass(frozen=True, slots=True)
class Chronicle:
    """A whole story."""

    game: Heading
    ending: Ending
    premise: str
    cast: tuple[CastMember, ...]
    chapters: tuple[Chapter, ...]
    posted: bool


class ChronicleTold(PublicNotice):
    """The chronicle is to be posted. It is written when it is sent."""

    kind = "survival.chronicle"
    game: Heading
