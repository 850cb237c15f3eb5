"""The notice that a game went back to a backup."""

from datetime import datetime

from bot.notices import PublicNotice
from bot.survival.views.public import Heading


class GameWentBack(PublicNotice):
    """Where a game stands after a restore."""

    kind = "survival.went_back"
    game: Heading
    as_of: datetime | None
