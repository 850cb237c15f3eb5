from discord import ButtonStyle

from bot.survival.views.public import Heading
from cogs.framework.page import Item
from cogs.survival.controls import InGame


class Watch(InGame, prefix="sv.watch"):
    """Makes a dead player a ghost, or asks first. For a ghost, it opens the story."""

    confirmed: bool = False


class ReadTurn(InGame, prefix="sv.ghost"):
    story_turn: int
    page: int = 0


def watch_button(game: Heading) -> Item:
    return Watch(game.game_id).button("Watch as a ghost" if game.has_gm else "Join the ghosts", ButtonStyle.primary)
