"""Small forests, set up by hand."""

from bot.survival.rules.checks import Outcome
from bot.survival.rules.referee import knowledge
from bot.survival.rules.referee.consequences import settle
from bot.survival.rules.referee.forest import Forest, ForestPlace
from bot.survival.rules.referee.moves import Choice
from bot.survival.rules.referee.turn import RolledChoice

KEY = bytes(range(32))
FAILURE, MODERATE, COMPLETE = Outcome
MILL, POND, OAK = "Old Mill", "Black Pond", "Hollow Oak"


def forest_of(*bodies, mill=None, pond=None, oak=None, turn=4):
    places = (ForestPlace(MILL, **mill or {}), ForestPlace(POND, **pond or {}), ForestPlace(OAK, **oak or {}))
    return Forest(turn, 24, places, bodies)


def roll(move, target=None, *outcomes, die=6):
    return RolledChoice(Choice(move, target), die, outcomes or (MODERATE,))


def after(forest, *rolls, leaving=()):
    return settle(forest, {who: each for who, each in enumerate(rolls) if each}, KEY, leaving)


def wounds(turn):
    return [body.wounds for body in turn.forest.bodies]


def known(turn, who):
    return [event.what for event in knowledge.witnessed(turn.events, who)]
