"""The buttons that start a run, and those on its card. A `step` is how many rolls it had when the button was made."""

from bot.endurance.rules.race import Move
from cogs.framework.controls import Control


class Enter(Control, prefix="en.enter"):
    """Opens the form that starts a run in an event, and is that form."""

    event: int


class MakeMove(Control, prefix="en.move"):
    """Rolls, risks, or stops for good."""

    run: int
    step: int
    move: Move


class RunOn(Control, prefix="en.run_on"):
    run: int
    step: int


class AskToStop(Control, prefix="en.stop"):
    """Puts "Confirm stop" on the card."""

    run: int
    step: int


class KeepRunning(Control, prefix="en.keep"):
    """Takes "Confirm stop" off the card."""

    run: int


class WritePost(Control, prefix="en.write"):
    run: int
    on_card: bool
