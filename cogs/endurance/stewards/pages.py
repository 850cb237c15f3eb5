from discord import Embed

from bot.endurance.views.notices import Decided
from bot.endurance.views.run import Decision, DecisionKind
from cogs.endurance import wording
from cogs.framework import prose, text
from cogs.framework.page import Page


def decision(notice: Decided) -> list[Page]:
    """Announce what a steward did and why, and mention the run's player."""
    card = notice.card
    where = f" in {wording.event_name(notice.event)}" if notice.event else ""
    lines = [f"Run #{card.id} for {text.bold(card.tribe)}{where}", told(notice.decision, card.kin)]
    if card.run.ended and notice.decision.action in (DecisionKind.ENTERED, DecisionKind.ADJUSTED):
        lines.append(f"Its score is now **{card.score}**.")
    embed = Embed(title="From the stewards", description="\n".join(lines), colour=wording.GREY)
    pings = [notice.player_id] if notice.player_id else []
    headline = f"The stewards have ruled on {text.bold(card.kin)}. {wording.mentions(pings)}".strip()
    return [Page(headline, embeds=[embed], pings=pings)]


def told(decided: Decision, kin: str) -> str:
    """Say what was decided about the kin that now has this name, with the reason below."""
    return f"{_sentence(decided, text.bold(kin))}\n{prose.quote(decided.reason)}"


def _sentence(decided: Decision, kin: str) -> str:
    before, after = text.bold(decided.before), text.bold(decided.after)
    match decided.action:
        case DecisionKind.MOVED:
            return f"{kin} was moved from the tribe {before} to the tribe {after}."
        case DecisionKind.RENAMED:
            return f"The kin {before} was renamed {after}." if decided.after else "The kin was renamed."
        case DecisionKind.DISQUALIFIED:
            return f"{kin} was disqualified."
        case DecisionKind.REINSTATED:
            return f"{kin} was reinstated."
        case DecisionKind.ENTERED:
            return f"{kin} was entered at {after}, from a run that was rolled elsewhere."
        case DecisionKind.ADJUSTED:
            old, new = int(decided.before), int(decided.after)
            if not new:
                return f"The adjustment of {text.signed(old)} to {kin}'s score was taken back."
            instead = f", in place of {text.signed(old)}" if old else ""
            return f"{kin}'s score was adjusted by **{text.signed(new)}**{instead}."
