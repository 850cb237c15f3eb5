"""Small forests, set up by hand."""

from bot.survival.rules.checks import Outcome
from bot.survival.rules.referee.consequences import RolledChoice, settle
from bot.survival.rules.referee.forest import Forest, ForestPlace
from bot.survival.rules.referee.moves import Choice

KEY = bytes(range(32))
FAILURE, MODERATE, COMPLETE = Outcome
MILL, POND, OAK = "Old Mill", "Black Pond", "Hollow Oak"


def forest_of(*bodies, mill=None, pond=None, oak=None):
    places = (ForestPlace(MILL, **mill or {}), ForestPlace(POND, **pond or {}), ForestPlace(OAK, **oak or {}))
    return Forest(4, 24, places, bodies)


def roll(move, target=None, *outcomes, die=6):
    return RolledChoice(Choice(move, target), die, outcomes or (MODERATE,))


def after(forest, *rolls, leaving=()):
    return settle(forest, {who: each for who, each in enumerate(rolls) if each}, KEY, leaving)
