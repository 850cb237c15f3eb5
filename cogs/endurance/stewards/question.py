"""Asks a steward before a closed event is changed.

A name and a reason do not fit in a button's id, so the question itself keeps them, each in an embed's footer. A footer
is plain text, and Discord sends the message back with the press.
"""

from discord import ButtonStyle, Embed, Message

from bot.endurance.usecases.stewards import EventClosed
from bot.endurance.views.run import Decision, DecisionKind
from bot.errors import Refusal
from bot.language import Text, _
from cogs.endurance import wording
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.page import Page

_NEW_VALUE = {
    DecisionKind.MOVED: Text("New tribe"),
    DecisionKind.RENAMED: Text("New name"),
    DecisionKind.ADJUSTED: Text("New adjustment"),
}


class ConfirmDecision(Control, prefix="en.decide"):
    """Changes a run of a closed event, if it still has this many decisions. The words are in the button's message."""

    run: int
    decisions: int
    action: DecisionKind


def ask(closed: EventClosed, *, again: bool = False) -> Page:
    card, decision = closed.card, closed.decision
    lines = [_("Nothing was changed, because the stewards have ruled on this run since I asked.")] if again else []
    lines.append(
        _(
            "{kin} (#{number}, {player}, {tribe}) ran in {event}, **which has closed**. "
            "Its results and any season's points follow what you decide.",
            kin=text.bold(card.kin),
            number=card.id,
            player=text.escape(card.player),
            tribe=text.escape(card.tribe),
            event=text.bold(card.event),
        )
    )
    lines.append(_change(decision))
    words = [(str(_NEW_VALUE[decision.action]), decision.after)] if decision.after else []
    embeds = [
        Embed(title=title, colour=wording.GREY).set_footer(text=typed)
        for title, typed in [*words, (_("Reason"), decision.reason)]
    ]
    confirm = ConfirmDecision(card.id, closed.decisions, decision.action).button(
        _("Confirm change"), ButtonStyle.danger
    )
    return Page("\n".join(lines), embeds, [[confirm]])


def typed_words(question: Message | None) -> tuple[str, str]:
    """Return the new tribe, name or adjustment that a question holds, if any, and the reason in its last embed."""
    if not (question and question.embeds):
        raise Refusal("That question has been answered already. See the run with /endurance record.")
    *new, reason = (embed.footer.text or "" for embed in question.embeds)
    return new[0] if new else "", reason


def _change(decision: Decision) -> str:
    match decision.action:
        case DecisionKind.MOVED:
            return _("Move it to the tribe {tribe}?", tribe=text.bold(decision.after))
        case DecisionKind.RENAMED:
            return _("Rename it {name}?", name=text.bold(decision.after))
        case DecisionKind.ADJUSTED:
            old, new = text.signed(int(decision.before)), text.signed(int(decision.after))
            return _("Change its adjustment from {old} to {new}?", old=old, new=new)
        case _:
            return _("Disqualify it?") if decision.action is DecisionKind.DISQUALIFIED else _("Reinstate it?")
