from bot.survival.views.position import Screen
from cogs.survival.controls import InGame


class OpenDesk(InGame, prefix="gm.desk"):
    """Opens the desk where it was left."""


class OpenHome(InGame, prefix="gm.home"):
    """Shows the home screen."""


class Go(InGame, prefix="gm.go"):
    screen: Screen
    character: int = 0
    page: int = 0
    place: int = 0


class GoTo(InGame, prefix="gm.to"):
    """A menu that opens a screen for the character picked."""

    screen: Screen


class GoOn(InGame, prefix="gm.on"):
    after: int = 0


class Resend(InGame, prefix="gm.resend"):
    """Sends again the posts that the channel refused."""
