"""Words the action that is stored for a move. The stored text stays English, since a die's nonce is made from it."""

from bot.language import Text
from bot.survival.rules.referee.forest import PLACES
from bot.survival.rules.referee.moves import Choice, Move, as_action
from bot.survival.views.public import Heading

GO_TO = Text("Go to the {place}")
_NAMES = {
    **{Choice(Move.GO, place): GO_TO.with_values(place=name) for place, name in PLACES.items()},
    Choice(Move.HIDE): Text("Hide"),
    Choice(Move.SEARCH): Text("Search"),
    Choice(Move.TRAP): Text("Set a trap"),
    Choice(Move.TRAP, target=0): Text("Lure into a trap"),
    Choice(Move.STRIKE): Text("Strike"),
    Choice(Move.SHOOT): Text("Shoot"),
    Choice(Move.CAST): Text("Cast"),
    Choice(Move.TEND): Text("Tend"),
}
_BY_ACTION = {as_action(choice): name for choice, name in _NAMES.items()}


def worded(game: Heading, action: str) -> str:
    """Return an action in plain text, with its move in the language in use. A player's own words stay as they are."""
    move, colon, words = action.partition(": ")
    return action if game.has_gm else f"{_BY_ACTION.get(move, move)}{colon}{words}"
