"""Asks a steward before a closed event is changed.

A name and a reason do not fit in a button's id, so the question itself keeps them, each in an embed's footer. A footer
is plain text, and Discord sends the message back with the press.
"""

from discord import ButtonStyle, Embed, Message

from bot.endurance.usecases.stewards import EventClosed
from bot.endurance.views.run import DecisionKind
from bot.errors import Refusal
from cogs.endurance import wording
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.page import Page

REASON = "Reason"
_NEW_VALUE = {
    DecisionKind.MOVED: "New tribe",
    DecisionKind.RENAMED: "New name",
    DecisionKind.ADJUSTED: "New adjustment",
}


class ConfirmDecision(Control, prefix="en.decide"):
    """Changes a run of a closed event, if it still has this many decisions. The words are in the button's message."""

    run: int
    decisions: int
    action: DecisionKind


def ask(closed: EventClosed, *, again: bool = False) -> Page:
    card, decision = closed.card, closed.decision
    lines = ["Nothing was changed, because the stewards have ruled on this run since I asked."] if again else []
    lines.append(
        f"{text.bold(card.kin)} (#{card.id}, {text.escape(card.player)}, {text.escape(card.tribe)}) ran in "
        f"{text.bold(card.event)}, **which has closed**. Its results and any season's points follow what you decide."
    )
    lines.append(f"{_change(closed)}?")
    words = {_NEW_VALUE[decision.action]: decision.after} if decision.after else {}
    embeds = [
        Embed(title=title, colour=wording.GREY).set_footer(text=typed)
        for title, typed in (words | {REASON: decision.reason}).items()
    ]
    confirm = ConfirmDecision(card.id, closed.decisions, decision.action).button("Confirm change", ButtonStyle.danger)
    return Page("\n".join(lines), embeds, [[confirm]])


def words_in(question: Message | None, action: DecisionKind) -> tuple[str, str]:
    """Return the new tribe, name or adjustment that a question holds, if any, and its reason."""
    words = {embed.title: embed.footer.text or "" for embed in question.embeds} if question else {}
    if REASON not in words:
        raise Refusal("That question has been answered already. See the run with /endurance record.")
    return words.get(_NEW_VALUE.get(action), ""), words[REASON]


def _change(closed: EventClosed) -> str:
    decision = closed.decision
    match decision.action:
        case DecisionKind.MOVED:
            return f"Move it to the tribe {text.bold(decision.after)}"
        case DecisionKind.RENAMED:
            return f"Rename it {text.bold(decision.after)}"
        case DecisionKind.ADJUSTED:
            return (
                f"Change its adjustment from {text.signed(int(decision.before))} to {text.signed(int(decision.after))}"
            )
        case _:
            return "Disqualify it" if decision.action is DecisionKind.DISQUALIFIED else "Reinstate it"
