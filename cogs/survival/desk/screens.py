"""The desk's screens, drawn from the GM's view alone."""

from bot.survival.rules.progress import Phase
from bot.survival.views.gm import Desk
from bot.survival.views.position import Screen
from cogs.framework.page import Page
from cogs.survival.corrections.screens import correct
from cogs.survival.desk import more
from cogs.survival.ending.screens import ended
from cogs.survival.lobby import screens as lobby
from cogs.survival.meetings.screens import meetings
from cogs.survival.messages.screens import questions
from cogs.survival.story import screens as story
from cogs.survival.turns import result_screens, ruling_screens

HOMES = {
    Phase.LOBBY: lobby.seats,
    Phase.ACTING: ruling_screens.actions,
    Phase.ROLLED: result_screens.results,
    Phase.ENDED: ended,
}
CARDS = {Phase.LOBBY: lobby.sheet, Phase.ACTING: ruling_screens.card, Phase.ROLLED: result_screens.card}
OTHERS = {
    Screen.RULINGS: ruling_screens.summary,
    Screen.TOOLS: more.tools,
    Screen.QUESTIONS: questions,
    Screen.SITUATION: story.situation,
    Screen.PLACES: story.places,
    Screen.PLACE: story.place,
    Screen.MEETINGS: meetings,
}
OF_A_CHARACTER = {
    Screen.CHARACTER: more.character,
    Screen.OPTIONS: ruling_screens.options,
    Screen.CORRECT: correct,
}


def draw(desk: Desk, note: str = "") -> Page:
    """Draw the screen that the desk is on. The preview needs more than this view, so it is drawn apart."""
    screen, character = desk.position.screen, desk.character(desk.position.character_id)
    if character and screen is Screen.CARD:
        layout = CARDS[desk.phase](desk, character)
    elif character and screen in OF_A_CHARACTER:
        layout = OF_A_CHARACTER[screen](desk, character)
    else:
        layout = OTHERS.get(screen, HOMES[desk.phase])(desk)
    return layout.page(desk, note)
