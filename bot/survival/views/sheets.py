"""What a player is told about their seat and their sheet."""

from bot.notices import Notice
from bot.survival.rules.character import Sheet
from bot.survival.views.public import Heading


class Welcome(Notice):
    """A seat has been taken, and a sheet is wanted."""

    kind = "survival.welcome"
    game: Heading


class SheetReceipt(Notice):
    """What was understood. It went to the GM of `game`, or waits for a pick among `lobbies`, or for "Join"."""

    kind = "survival.sheet_receipt"
    sheet: Sheet
    game: Heading | None = None
    lobbies: tuple[Heading, ...] = ()
    message_id: int = 0


class SheetWanted(Notice):
    """The sheet was returned or is void, and why."""

    kind = "survival.sheet_wanted"
    game: Heading
    why: str
