from cogs.survival.controls import InGame


class OpenMe(InGame, prefix="sv.me"):
    """Shows the presser their character, in a message of its own."""


class TurnMe(InGame, prefix="sv.me.page"):
    """Turns the pages of that message, in the part of the story that goes up to a turn, or in the latest for -1."""

    page: int
    up_to: int = -1


class PreviewChronicle(InGame, prefix="gm.chronicle"):
    """Shows the chronicle to the GM."""


class PostChronicle(InGame, prefix="gm.chronicle.post"):
    """Posts it."""


class Export(InGame, prefix="gm.export"):
    """Sends the transcript."""


class ChronicleByDm(InGame, prefix="sv.chronicle"):
    """For a server in which Discord limits uploads."""
