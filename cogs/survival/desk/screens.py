"""The desk's screens, by what each shows. A topic adds its own with these decorators."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.app.client import Bot
from bot.survival.rules.progress import Phase
from bot.survival.views.caller import Caller
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework.page import Page
from cogs.survival.desk.layout import Layout

T = TypeVar("T")
OfTheGame = Callable[[Desk], Layout]
OfACharacter = Callable[[Desk, CharacterView], Layout]
Prepared = Callable[[Bot, Caller, str], Awaitable[Page]]

_of_the_game: dict[tuple[Screen, Phase], OfTheGame] = {}
_of_a_character: dict[tuple[Screen, Phase], OfACharacter] = {}
_prepared: dict[tuple[Screen, Phase], Prepared] = {}


def draws(screen: Screen, phase: Phase | None = None) -> Callable[[OfTheGame], OfTheGame]:
    """Draw a screen with the decorated function, in this phase or else in all."""
    return _register(_of_the_game, screen, phase)


def draws_character(screen: Screen, phase: Phase | None = None) -> Callable[[OfACharacter], OfACharacter]:
    """Like `draws`, for a screen about the character that the desk is on."""
    return _register(_of_a_character, screen, phase)


def prepares(screen: Screen) -> Callable[[Prepared], Prepared]:
    """Like `draws`, for a screen that needs more than the GM's view. The function also gets the note to show."""
    return _register(_prepared, screen, None)


def draw(desk: Desk, note: str = "") -> Page:
    """Draw the screen that the desk is on or, if the GM's view is not enough for that, the home screen."""
    key, character = (desk.position.screen, desk.phase), desk.character(desk.position.character_id)
    if character and key in _of_a_character:
        return _of_a_character[key](desk, character).page(desk, note)
    return _of_the_game.get(key, _of_the_game[Screen.HOME, desk.phase])(desk).page(desk, note)


async def prepare(bot: Bot, caller: Caller, desk: Desk, note: str) -> Page:
    """Like `draw`, but load whatever else the screen needs."""
    prepared = _prepared.get((desk.position.screen, desk.phase))
    return await prepared(bot, caller, note) if prepared else draw(desk, note)


def _register(table: dict[tuple[Screen, Phase], T], screen: Screen, phase: Phase | None) -> Callable[[T], T]:
    def register(function: T) -> T:
        for each in [phase] if phase else list(Phase):
            if (screen, each) in table:
                raise ValueError(f"Registered twice: {screen}, {each}")
            table[screen, each] = function
        return function

    return register
