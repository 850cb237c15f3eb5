"""What Endurance posts by itself.

A notice about many people holds only ids and is filled in when it is sent, so that it never names someone who has
been forgotten since.
"""

from bot.endurance.rules.run_log import Roll
from bot.endurance.rules.standings import Standing
from bot.endurance.views.event import Event
from bot.endurance.views.run import Card, Decision
from bot.notices import PublicNotice

BOARD = "endurance"
"""The kind of board that shows an event's table."""


class RiskTaken(PublicNotice):
    """A risk roll, which is the card's last."""

    kind = "endurance.risk"
    card: Card


class Finished(PublicNotice):
    """The end of a run. `halted` says that the close, not the player, ended it."""

    kind = "endurance.finish"
    card: Card
    halted: bool = False


class StoppedTogether(PublicNotice):
    """Runs in one channel that the close has stopped."""

    kind = "endurance.stopped"
    can_wait = True
    event_id: int
    run_ids: tuple[int, ...]


class PostWritten(PublicNotice):
    """A role-play post, with the roll that it tells of."""

    kind = "endurance.post"
    card: Card
    number: int
    roll: Roll
    text: str


class Decided(PublicNotice):
    """A steward's decision."""

    kind = "endurance.decision"
    card: Card
    player_id: int | None
    decision: Decision
    event: Event | None = None


class Extended(PublicNotice):
    """A new deadline."""

    kind = "endurance.extended"
    event: Event


class ClosingSoon(PublicNotice):
    """The warning to those with an unfinished run in one channel."""

    kind = "endurance.warning"
    can_wait = True
    guild_id: int
    event_id: int
    channel_id: int


class Closed(PublicNotice):
    """The results."""

    kind = "endurance.results"
    guild_id: int
    event_id: int


class WinnerChanged(PublicNotice):
    """A closed event's table, after a late post or a steward has changed who wins."""

    kind = "endurance.winner"
    event: Event
    tribes: tuple[Standing, ...]


class RoleDeleted(PublicNotice):
    """A tribe's role no longer exists, so the tribe has been opened to everyone."""

    kind = "endurance.role_deleted"
    tribe: str
    host_id: int | None
