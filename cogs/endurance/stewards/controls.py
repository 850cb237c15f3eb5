"""The button on a steward's private question."""

from bot.endurance.views.run import DecisionKind
from cogs.framework.controls import Control


class ConfirmDecision(Control, prefix="en.decide"):
    """Changes a run of a closed event, if it still has this many decisions. The words are in the button's message."""

    run: int
    decisions: int
    action: DecisionKind
