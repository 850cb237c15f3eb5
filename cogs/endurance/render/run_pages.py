"""Everything about one run that is not its card: risks, the finish, posts, odds and the record."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from discord import Embed

from bot.endurance.rules.odds import Prospect
from bot.endurance.rules.race import Ending, Kind, Move
from bot.endurance.rules.record import Record
from bot.endurance.views.notices import Finished, RiskTaken
from bot.endurance.views.run import Card, Decision, RunDetails
from cogs.endurance.controls import CheckDice, WritePost
from cogs.endurance.render import post_pages, score, wording
from cogs.framework import dice_check, prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import DESCRIPTION, Page, Upload

routes = Routes()


@routes.renders(RiskTaken)
def risk(notice: RiskTaken) -> list[Page]:
    """Tell what a risk did."""
    card, roll = notice.card, notice.card.last
    assert roll is not None
    lines = [wording.risk_story(card, roll), f"🎲 {wording.dice(roll)}", f"Now **{wording.totals(roll)}**"]
    embed = Embed(
        title=f"{text.escape(card.kin)} takes a risk",
        description="\n".join(lines),
        colour=wording.colour(card, wording.GOLD),
    )
    headline = f"{wording.kin(card)} takes a risk, and is at {wording.totals(roll)}."
    return [Page(headline, embeds=[embed.set_author(name=wording.byline(card))])]


def finish(notice: Finished, portrait: bytes | None = None) -> list[Page]:
    """Give the reason, the score in bold red, and the key that proves the dice."""
    card, run = notice.card, notice.card.run
    lines = ["The event has closed."] if notice.halted else []
    if card.last and card.last.kind is not Kind.RISK and run.ended is not Ending.STOPPED:  # a risk has its own post
        lines.append(f"🎲 {wording.dice(card.last)}")
    lines += [
        *wording.ending_story(card),
        wording.ending(run),
        f"## Score: **{run.score}**",
        *wording.disqualification(card),
        wording.owed(card),
    ]
    title = f"{text.escape(card.kin)} finishes at {wording.totals(run)}"
    embed = Embed(title=title, description="\n".join(lines), colour=wording.RED)
    embed.set_author(name=wording.byline(card)).set_footer(text=_finish_footer(card))
    picture = Upload("score.png", score.png(run.score), alt=f"The score, {run.score}, in bold red.")
    embed.set_image(url=f"attachment://{picture.name}")
    write = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    rows = [[*write, CheckDice(card.id).button(dice_check.LABEL)]]
    headline = f"{wording.kin(card)} finishes with a score of **{run.score}**."
    return [
        Page(headline, embeds=[embed], rows=rows, uploads=[picture, *post_pages.show_portrait(embed, card, portrait)])
    ]


def odds(card: Card, prospects: Sequence[Prospect]) -> Page:
    """Set the moves side by side, and mark the best."""
    run, best = card.run, max(prospect.expected_score for prospect in prospects)
    embed = Embed(title=f"Odds for {text.escape(card.kin)} at {wording.totals(run)}", colour=wording.BLUE)
    for move, chance, expected in ((each.move, each.chance_of_ending, each.expected_score) for each in prospects):
        name = f"Roll {run.next_roll}" if move is Move.ROLL else move.capitalize()
        value = f"Expected score **{expected:.2f}**\n{_chance(chance)} that this roll ends the run"
        embed.add_field(
            name=f"{name} ⭐ best" if best - expected < 1e-9 else name,
            value=f"Score **{run.score}**, for certain" if move is Move.STOP else value,
            inline=False,
        )
    embed.set_footer(text="Exact, if you play perfectly afterwards. The dice are not consulted.")
    return Page(f"What each move is worth to {wording.kin(card)}", embeds=[embed])


def record(details: RunDetails, written: Record, chart: bytes | None) -> Page:
    """Show a run's log with its chart and `record.json`. What does not fit the message is still in the file."""
    card, run = details.card, details.card.run
    head = [f"{wording.ending(run)} Score: **{run.score}**", *wording.disqualification(card)]
    head += [f"Stewards: {_decision(decision)}" for decision in details.decisions[-3:]]
    head += ["", f"The d4 allowed {text.count(details.log.risks_allowed, 'risk')}."]
    marks = dict.fromkeys(details.posted, " 📝") | {number: f" 📝 [post]({link})" for number, link in details.links}
    rolls = [
        f"`{number:>2}` **{wording.totals(roll)}** · {wording.dice(roll)}{marks.get(number, '')}"
        for number, roll in enumerate(details.log.rolls, 1)
    ]
    shown, *more = text.pack(["\n".join(head), *rolls], DESCRIPTION - 50)
    description = f"{shown}\nThe rest is in `record.json`." if more else shown
    embed = Embed(title=f"Record of {text.escape(card.kin)}", description=description, colour=wording.BLUE)
    embed.set_author(name=wording.byline(card))
    embed.set_footer(text=f"#{card.id} · Check it with: last-standing verify record.json")
    uploads = [dice_check.record_file(written)]
    if chart:
        uploads.insert(0, Upload("run.png", chart, _chart_alt(details)))
        embed.set_image(url="attachment://run.png")
    rows = [[CheckDice(card.id).button(dice_check.LABEL)]]
    return Page(f"The record of {wording.kin(card)}", embeds=[embed], rows=rows, uploads=uploads)


def _decision(decision: Decision) -> str:
    return text.escape(str(replace(decision, reason=""))) + prose.excerpt(decision.reason, 300)


def _finish_footer(card: Card) -> str:
    """Give what a record is compared with."""
    entry = [f"entry {text.printable(card.entry)}"] if card.entry else []
    return " · ".join([f"Run #{card.id}", text.count(card.run.rolls, "roll"), *entry, f"key {card.key}"])


def _chance(chance: Fraction) -> str:
    return f"**{float(chance * 100):g}%** chance"


def _chart_alt(details: RunDetails) -> str:
    run = details.card.run
    risks = [str(number) for number, roll in enumerate(details.log.rolls, 1) if roll.kind is Kind.RISK]
    return (
        f"Line chart of distance and exhaustion over {text.count(run.rolls, 'roll')}, with both limits. "
        f"It ends at distance {run.distance} and exhaustion {run.exhaustion}. "
        f"Rolls that were risks: {', '.join(risks) or 'none'}."
    )
