"""How the length of a long action is written, the same for every reader."""

from bot.survival.views.public import Heading


def until(game: Heading, free_on: int) -> str:
    """End the sentence `You are busy ...`."""
    return "to the end of the game" if free_on > game.last_turn else f"until turn {free_on} opens"


def lasts(turns: int) -> str:
    """Mark a long action in a story. It may have been broken off since."""
    return f"A long action, meant to last {turns} turns." if turns > 1 else ""
