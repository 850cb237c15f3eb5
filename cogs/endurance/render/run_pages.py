"""Everything about one run that is not its card: risks, the finish, posts, odds and the record."""

from collections.abc import Sequence
from fractions import Fraction

from discord import Embed, ui

from bot.endurance.rules.odds import Prospect
from bot.endurance.rules.race import Kind, Move
from bot.endurance.rules.record import Record
from bot.endurance.views.notices import Finished, PostWritten, RiskTaken
from bot.endurance.views.run import POST_LENGTH, Card, RunDetails
from cogs.endurance.controls import CheckDice, PostForm, WritePost
from cogs.endurance.render import score, wording
from cogs.framework import controls, dice_check, text
from cogs.framework.feature import Routes
from cogs.framework.page import DESCRIPTION, MENU_OPTIONS, Page, Upload

routes = Routes()


@routes.renders(RiskTaken)
def risk(notice: RiskTaken) -> list[Page]:
    """Tell what a risk did."""
    card, roll = notice.card, notice.card.last
    assert roll is not None
    lines = [wording.risk_story(card, roll), f"🎲 {wording.dice(roll)}", f"Now **{wording.totals(roll)}**"]
    embed = Embed(title=f"{text.escape(card.kin)} takes a risk", description="\n".join(lines), colour=wording.GOLD)
    return [Page(embeds=[embed.set_author(name=wording.byline(card))])]


@routes.renders(Finished)
def finish(notice: Finished) -> list[Page]:
    """Give the reason, the score in bold red, and the key that proves the dice."""
    card, run = notice.card, notice.card.run
    lines = ["The event has closed."] if notice.halted else []
    lines += [wording.ending(run), f"## Score: **{run.score}**", *wording.disqualification(card), wording.owed(card)]
    title = f"{text.escape(card.kin)} finishes at {wording.totals(run)}"
    embed = Embed(title=title, description="\n".join(lines), colour=wording.RED)
    embed.set_author(name=wording.byline(card)).set_footer(text=_finish_footer(card))
    picture = Upload("score.png", score.png(run.score), alt=f"The score, {run.score}, in bold red.")
    embed.set_image(url=f"attachment://{picture.name}")
    write = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    return [Page(embeds=[embed], rows=[[*write, CheckDice(card.id).button(dice_check.LABEL)]], uploads=[picture])]


@routes.renders(PostWritten)
def post(notice: PostWritten) -> list[Page]:
    """Publish a role-play post under its kin's name, with the roll that it tells of."""
    card, roll = notice.card, notice.roll
    pieces = text.split(text.escape(notice.text), DESCRIPTION) or [""]
    embeds = [Embed(description=piece, colour=wording.BLUE) for piece in pieces]
    embeds[0].title = text.escape(card.kin)
    embeds[0].set_author(name=wording.byline(card))
    embeds[-1].set_footer(text=f"Roll {notice.number} · {wording.dice(roll)} · {wording.totals(roll)}")
    return [Page(embeds=[embed]) for embed in embeds]


def post_form(details: RunDetails, numbers: Sequence[int], *, on_card: bool) -> ui.Modal:
    """Ask for a post, about the first of these rolls unless the player picks another."""
    card, options = details.card, []
    for number in numbers[:MENU_OPTIONS]:
        roll = details.log.rolls[number - 1]
        label = f"Roll {number}{' (owed)' if number in card.owed else ''} · {wording.totals(roll)}"
        options.append(controls.option(label, number, wording.dice(roll), chosen=number == numbers[0]))
    return PostForm(card.id, numbers[0], len(details.posted), on_card).form(
        f"A post for {card.kin}",
        controls.choice_box("roll", "Which roll does it tell of?", options, required=False),
        controls.text_box("text", "What happens?", POST_LENGTH),
    )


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
    return Page(embeds=[embed.set_footer(text="Exact, if you play perfectly afterwards. The dice are not consulted.")])


def record(details: RunDetails, written: Record, chart: bytes) -> Page:
    """Show a run's log with its chart and `record.json`. What does not fit the message is still in the file."""
    card, run = details.card, details.card.run
    head = [f"{wording.ending(run)} Score: **{run.score}**", *wording.disqualification(card)]
    head += [f"Stewards: {text.excerpt(str(decision), 300)}" for decision in details.decisions[-3:]]
    head += ["", f"The d4 allowed {text.count(details.log.risks_allowed, 'risk')}."]
    rolls = [
        f"`{number:>2}` **{wording.totals(roll)}** · {wording.dice(roll)}{' 📝' if number in details.posted else ''}"
        for number, roll in enumerate(details.log.rolls, 1)
    ]
    shown, *more = text.pack(["\n".join(head), *rolls], DESCRIPTION - 50)
    description = f"{shown}\nThe rest is in `record.json`." if more else shown
    embed = Embed(title=f"Record of {text.escape(card.kin)}", description=description, colour=wording.BLUE)
    embed.set_author(name=wording.byline(card)).set_image(url="attachment://run.png")
    embed.set_footer(text=f"#{card.id} · Check it with: last-standing verify record.json")
    uploads = [
        Upload("run.png", chart, _chart_alt(details)),
        dice_check.record_file(written),
    ]
    return Page(embeds=[embed], rows=[[CheckDice(card.id).button(dice_check.LABEL)]], uploads=uploads)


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
