"""A run's rolls, as anyone may read them."""

from discord import Embed
from discord.utils import format_dt

from bot.endurance.rules.race import RollKind
from bot.endurance.rules.record import Record
from bot.endurance.views.run import Card, RunDetails
from bot.language import _, plural
from cogs.endurance import wording
from cogs.endurance.stewards.pages import decision_with_reason
from cogs.framework import dice_check, paging, text
from cogs.framework.controls import Control
from cogs.framework.page import DESCRIPTION, Item, Page, Upload

DECISIONS_ROOM = 1500
"""Characters of a record that the stewards' decisions may take. Beyond that they are behind a button."""


class CheckDice(Control, prefix="en.check"):
    run: int


class DecisionsPage(Control, prefix="en.decided"):
    run: int
    page: int


def record(details: RunDetails, written: Record, chart: bytes | None) -> Page:
    """Show a run's log with its chart and `record.json`. What does not fit the message is still in the file."""
    card = details.card
    head, read_more = _head(details)
    head += ["", plural("The d4 allowed {count} risk.", "The d4 allowed {count} risks.", details.log.risks_allowed)]
    posts = dict.fromkeys(details.posted, " 📝")
    posts |= {number: " " + _("📝 [post]({link})", link=link) for number, link in details.links}
    rolls = [
        f"`{number:>2}` **{wording.totals(roll)}** · {wording.dice(roll)}{posts.get(number, '')}"
        for number, roll in enumerate(details.log.rolls, 1)
    ]
    shown, *more = text.pack(["\n".join(head), *rolls], DESCRIPTION - 50)
    description = "\n".join([shown, _("The rest is in `record.json`.")]) if more else shown
    embed = _embed(card, description, _("Check it with: last-standing verify record.json"))
    uploads = [dice_check.record_file(written)]
    if chart:
        uploads.insert(0, Upload("run.png", chart, _chart_alt(details)))
        embed.set_image(url="attachment://run.png")
    rows = [[CheckDice(card.id).button(_("Check the dice")), *read_more]]
    return Page(_("The record of {kin}", kin=wording.kin(card)), embeds=[embed], rows=rows, uploads=uploads)


def entered_record(details: RunDetails) -> Page:
    card, (head, read_more) = details.card, _head(details)
    embed = _embed(card, "\n".join(head), _("It has no dice to check."))
    return Page(_("The record of {kin}", kin=wording.kin(card)), embeds=[embed], rows=[read_more])


def decisions(details: RunDetails, page: int) -> Page:
    """Show a page of the stewards' decisions, oldest first."""
    pieces = text.pack(_decisions(details), DESCRIPTION) or [_("There are none.")]
    page, card = paging.within(page, len(pieces)), details.card
    return Page(
        _("What the stewards have decided about {kin}", kin=wording.kin(card)),
        embeds=[Embed(description=pieces[page], colour=wording.GREY)],
        rows=[paging.pager(page, len(pieces), lambda page: DecisionsPage(card.id, page))],
    )


def _embed(card: Card, description: str, how_to_check: str) -> Embed:
    title = _("Record of {kin}", kin=text.escape(card.kin))
    embed = Embed(title=title, description=description, colour=wording.BLUE)
    return embed.set_author(name=wording.byline(card)).set_footer(text=f"{wording.run_number(card)} · {how_to_check}")


def _head(details: RunDetails) -> tuple[list[str], list[Item]]:
    """Return a record's first lines, and the button for the stewards' decisions if they are too many to show."""
    card, decided = details.card, _decisions(details)
    head = [f"{wording.ending(card.run)} {wording.score(card)}", *wording.stewards_notes(card)]
    if len("\n".join(decided)) <= DECISIONS_ROOM:
        return [*head, *decided], []
    return head, [DecisionsPage(card.id, 0).button(_("Stewards' decisions ({number})", number=len(decided)))]


def _decisions(details: RunDetails) -> list[str]:
    return [
        _(
            "Stewards, {date}: {decision}",
            date=format_dt(each.made_at, "d"),
            decision=decision_with_reason(each, details.card.kin),
        )
        for each in details.decisions
    ]


def _chart_alt(details: RunDetails) -> str:
    run = details.card.run
    risks = ", ".join(str(number) for number, roll in enumerate(details.log.rolls, 1) if roll.kind is RollKind.RISK)
    said = [
        plural(
            "Line chart of distance and exhaustion over {count} roll, with both limits.",
            "Line chart of distance and exhaustion over {count} rolls, with both limits.",
            run.rolls,
        ),
        _(
            "It ends at distance {distance} and exhaustion {exhaustion}.",
            distance=run.distance,
            exhaustion=run.exhaustion,
        ),
        _("Rolls that were risks: {rolls}.", rolls=risks) if risks else _("Rolls that were risks: none."),
    ]
    return " ".join(said)
