"""Where the GM is at the desk."""

from dataclasses import dataclass
from enum import StrEnum


class Screen(StrEnum):
    """The desk's screens. Home and Card look different in each phase."""

    HOME = "home"
    CARD = "card"
    RULINGS = "rulings"
    PREVIEW = "preview"
    TOOLS = "tools"
    CHARACTER = "character"
    QUESTIONS = "questions"
    OPTIONS = "options"
    CORRECT = "correct"
    SITUATION = "situation"
    PLACES = "places"
    PLACE = "place"
    MEETINGS = "meetings"


@dataclass(frozen=True, slots=True)
class DeskPosition:
    """Where the GM is at the desk. A character id of 0 is nobody."""

    screen: Screen = Screen.HOME
    character_id: int = 0
    page: int = 0
    place_id: int = 0
