"""The notice that an event went back to a backup."""

from datetime import datetime

from bot.notices import PublicNotice


class EventWentBack(PublicNotice):
    """Where an event stands after a restore. `overdue` means that its deadline has passed since the backup."""

    kind = "endurance.went_back"
    name: str
    as_of: datetime | None
    runs: int
    overdue: bool
