"""How the bot refuses a request, and how it names any other exception, which is a bug, in the log."""

from bot.language import Text, Value


class Refusal(Exception):
    """A request that changed nothing. Its message is plain text that tells the person what to do next.

    It takes a `Text`, or the arguments of one. The message is translated only when it is shown.
    """

    def __init__(self, message: str | Text, /, **values: Value) -> None:
        self.text = message if isinstance(message, Text) else Text(message, **values)
        super().__init__(self.text)


class NotSaved(Refusal):
    """The database could not take a change just now."""

    text = Text("That was not saved, because the database is not available right now. Try again in a moment.")

    def __init__(self) -> None:
        super().__init__(self.text)


class Unconfirmed(NotSaved):
    """The connection was lost during the commit, so nobody can tell whether the change was stored."""

    text = Text("The database went quiet, so that may not be saved. In a moment, check before you repeat it.")


class BugInWorker(Exception):
    """A job failed in a worker process. The message says how and where, with no user's data."""


# These describe code or the machine. Other exceptions quote the values they failed on, which may be secrets.
SAFE_TO_QUOTE = (AttributeError, BugInWorker, ImportError, NameError, OSError, TypeError)


def describe_error(error: BaseException) -> str:
    """Name an exception, with its message or its codes but no user's data."""
    name = type(error).__name__
    if isinstance(error, SAFE_TO_QUOTE):
        return f"{name}: {error}"
    codes = [getattr(error, field, None) for field in ("status", "code", "sqlstate", "sqlite_errorname")]
    return " ".join([name, *(str(code) for code in codes if code)])
