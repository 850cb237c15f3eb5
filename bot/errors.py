"""What the bot says no with. Any other exception is a bug."""


class Refusal(Exception):
    """A request that changed nothing. Its message is plain text that tells the person what to do next."""


class NotSaved(Refusal):
    """The database could not take a change just now."""

    def __init__(self) -> None:
        super().__init__("That was not saved, because the database is not available right now. Try again in a moment.")
