"""Words a move. The stored action stays English, since a die's nonce is made from it."""

from collections.abc import Callable

from bot.survival.rules.referee.forest import PLACES
from bot.survival.rules.referee.moves import BEFORE_WORDS, Choice, Move, as_action
from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.survival.referee import lines

_CHOICES = [*(Choice(move) for move in Move if move is not Move.GO), *(Choice(Move.GO, place) for place in PLACES)]
_BY_ACTION = {as_action(choice): choice for choice in _CHOICES}


def named(choice: Choice) -> str:
    """Name a move in plain text, with its place if it is a journey."""
    if isinstance(choice.target, str):
        return lines.fill(lines.pick("go"), str, place=[lines.place(choice.target)])
    return str(choice.rule.label)


def worded(game: Heading, action: str, escape: Callable[[str], str] = text.escape) -> str:
    """Return an action with its move in the theme and language in use. A player's own words stay as they are."""
    move, colon, words = action.partition(BEFORE_WORDS)
    return action if game.has_gm or move not in _BY_ACTION else f"{escape(named(_BY_ACTION[move]))}{colon}{words}"
