"""Endurance's buttons and forms. A `step` is how many rolls the run had when the button was made."""

from bot.endurance.rules.race import Move
from cogs.framework.controls import Control


class MakeMove(Control, prefix="en.move"):
    """Rolls, risks, or stops for good."""

    run: int
    step: int
    move: Move


class AskToStop(Control, prefix="en.stop"):
    """Puts "Confirm stop" on the card."""

    run: int
    step: int


class KeepRunning(Control, prefix="en.keep"):
    """Takes "Confirm stop" off the card."""

    run: int


class WritePost(Control, prefix="en.write"):
    """Opens the form for a post."""

    run: int
    on_card: bool


class PostForm(Control, prefix="en.post"):
    """A post. It tells of `roll` unless another is picked, and `posts` keeps a phone from refilling the last one."""

    run: int
    roll: int
    posts: int
    on_card: bool


class EditPost(Control, prefix="en.edit"):
    """Opens a published post in a form, and is that form."""

    run: int
    roll: int


class PickRoll(Control, prefix="en.use"):
    """The menu of rolls for a message that is to count as a post. Each value is a run and a roll, as `12:3`."""

    channel: int
    message: int


class UndoUse(Control, prefix="en.unuse"):
    """Stops counting a message as a post."""

    run: int
    channel: int
    message: int


class CheckDice(Control, prefix="en.check"):
    """Checks a run's record, for anyone."""

    run: int


class TablePage(Control, prefix="en.table"):
    """Turns to a page of an event's leaderboard."""

    event: int
    page: int


class HistoryPage(Control, prefix="en.past"):
    """Turns to a page of the server's past events."""

    page: int
