"""The desk's screens, drawn from the GM's view alone."""

from bot.survival.rules import Phase
from bot.survival.views.gm import Desk, Screen
from cogs.survival.desk.screens import lobby, results, rulings, tools
from cogs.ui.page import Page

HOMES = {
    Phase.LOBBY: lobby.seats,
    Phase.ACTING: rulings.actions,
    Phase.ROLLED: results.results,
    Phase.ENDED: tools.ended,
}
CARDS = {Phase.LOBBY: lobby.sheet, Phase.ACTING: rulings.card, Phase.ROLLED: results.card}
OTHERS = {Screen.RULINGS: rulings.summary, Screen.TOOLS: tools.tools, Screen.QUESTIONS: tools.questions}


def draw(desk: Desk, note: str = "") -> Page:
    """Draw the screen that the desk is on. The preview needs more than this view, so it is drawn apart."""
    screen, character = desk.place.screen, desk.character(desk.place.character_id)
    if character and screen is Screen.CARD:
        layout = CARDS[desk.phase](desk, character)
    elif character and screen is Screen.CHARACTER:
        layout = tools.character(desk, character)
    else:
        layout = OTHERS.get(screen, HOMES[desk.phase])(desk)
    return layout.page(desk, note)
