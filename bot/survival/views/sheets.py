"""What a player is told about their seat and their sheet."""

from datetime import datetime

from bot.notices import Notice
from bot.survival.rules.character import Sheet
from bot.survival.rules.facts import FactOrText
from bot.survival.rules.progress import Status
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stat, Stats
from bot.survival.views.public import Heading


class SeatTaken(Notice):
    """A seat has been taken, and a sheet is wanted."""

    kind = "survival.welcome"
    game: Heading


class StatsPosted(Notice):
    """Someone who has no seat has posted stats while a lobby is open."""

    kind = "survival.stats_posted"
    game: Heading


class AboutSheet(Notice):
    game: Heading | None = None
    message_id: int = 0
    can_ask: tuple[Heading, ...] = ()
    """The games in which that DM, or the question in it, is held for "Ask the GM"."""
    has_living_character: bool = False
    """Its writer is in a running game, which the sheet does not touch."""
    under_way: tuple[Heading, ...] = ()
    """Running games in its writer's servers, whose waiting lists are open to them."""
    added: str = ""
    """The lines that were added to the description."""


class SheetReceipt(AboutSheet):
    """The sheet as it was read. It is entered in `game`, or waits for a pick among `lobbies`, or for "Join"."""

    kind = "survival.sheet_receipt"
    sheet: Sheet
    lobbies: tuple[Heading, ...] = ()
    unused: str = ""
    is_repeat: bool = False
    """The GM has this very sheet already."""
    gift_kind: ThingKind | None = None
    """With no GM, the kind that the player chose in place of the guess."""
    can_start: bool = False
    """Its player hosts the game, and it has enough players."""
    starts_at: datetime | None = None


class SheetWanted(AboutSheet):
    """A sheet was refused or returned, or its stats were posted, and why."""

    kind = "survival.sheet_wanted"
    why: FactOrText
    stats: Stats | None = None
    unclear: tuple[Stat, ...] = ()
    """Those of the `stats` that could not be read."""
    earlier_sheet: Status = Status.SEATED
    """The status of the player's earlier sheet, or `SEATED` if they have none."""
