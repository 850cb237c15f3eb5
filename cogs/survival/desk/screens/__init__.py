"""The desk's screens, drawn from the GM's view alone."""

from bot.survival.rules.progress import Phase
from bot.survival.views.gm import Desk
from bot.survival.views.position import Screen
from cogs.framework.page import Page
from cogs.survival.desk.screens import corrections, lobby, results, rulings, story, tools

HOMES = {
    Phase.LOBBY: lobby.seats,
    Phase.ACTING: rulings.actions,
    Phase.ROLLED: results.results,
    Phase.ENDED: tools.ended,
}
CARDS = {Phase.LOBBY: lobby.sheet, Phase.ACTING: rulings.card, Phase.ROLLED: results.card}
OTHERS = {
    Screen.RULINGS: rulings.summary,
    Screen.TOOLS: tools.tools,
    Screen.QUESTIONS: tools.questions,
    Screen.SITUATION: story.situation,
    Screen.PLACES: story.places,
    Screen.PLACE: story.place,
    Screen.MEETINGS: story.meetings,
}
OF_A_CHARACTER = {
    Screen.CHARACTER: tools.character,
    Screen.OPTIONS: rulings.options,
    Screen.CORRECT: corrections.correct,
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
