from cogs.survival.controls import InGame


class Say(InGame, prefix="sv.say"):
    """A line of talk as a form. The form says which meeting it was opened for."""

    meeting: int = 0


class Meet(InGame, prefix="gm.meet"):
    """Opens a meeting of those picked in the form."""


class EndMeeting(InGame, prefix="gm.meet.end"):
    """The menu that ends a meeting."""


class EndThisMeeting(InGame, prefix="gm.meet.over"):
    meeting: int
