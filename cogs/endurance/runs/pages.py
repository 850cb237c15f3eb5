"""What is shown of a run besides its card: the form that starts it, a risk, the finish and the odds."""

from collections.abc import Sequence
from fractions import Fraction

from discord import Embed, ui

from bot import limits
from bot.endurance.rules.odds import Prospect
from bot.endurance.rules.race import Ending, Kind, Move
from bot.endurance.views.notices import Finished, RiskTaken
from bot.endurance.views.run import Card
from cogs.endurance import wording
from cogs.endurance.posts.pages import WritePost
from cogs.endurance.records.pages import CheckDice
from cogs.endurance.runs import score
from cogs.endurance.runs.controls import Enter
from cogs.framework import controls, dice_check, text
from cogs.framework.page import Page, Upload


def entry_form(event_id: int, tribes: Sequence[str]) -> ui.Modal:
    """Ask for a kin's name and portrait, and for its tribe if there is a choice."""
    options = [controls.option(tribe, tribe) for tribe in tribes]
    return Enter(event_id).form(
        "Enter a kin",
        controls.text_box("kin", "Your kin's name", limits.NAME, hint="A kin runs once, with no restart.", long=False),
        controls.choice_box("tribe", "Their tribe", options)
        if len(tribes) > 1
        else controls.form_text(f"They run for {text.bold(tribes[0])}."),
        controls.file_box("portrait", "A portrait, if you like", hint="It is shown on their posts and finish."),
    )


def risk(notice: RiskTaken) -> list[Page]:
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
    if card.last and card.last.kind is not Kind.RISK and (notice.halted or run.ended is not Ending.STOPPED):
        lines.append(f"🎲 Last roll: {wording.dice(card.last)}")  # the close may have made it; a risk has its own post
    lines += [
        *wording.ending_story(card),
        wording.ending(run),
        f"## Score: **{card.score}**",
        *wording.marks(card),
        wording.owed(card),
    ]
    title = f"{text.escape(card.kin)} finishes at {wording.totals(run)}"
    embed = Embed(title=title, description="\n".join(lines), colour=wording.RED)
    embed.set_author(name=wording.byline(card)).set_footer(text=_finish_footer(card))
    picture = Upload("score.png", score.png(card.score), alt=f"The score, {card.score}, in bold red.")
    embed.set_image(url=f"attachment://{picture.name}")
    write = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    rows = [[*write, CheckDice(card.id).button(dice_check.LABEL)]]
    headline = f"{wording.kin(card)} finishes with a score of **{card.score}**."
    return [Page(headline, embeds=[embed], rows=rows, uploads=[picture, *wording.show_portrait(embed, card, portrait)])]


def odds(card: Card, prospects: Sequence[Prospect]) -> Page:
    """Set the moves side by side, and mark the best."""
    run, best = card.run, max(prospect.expected_score for prospect in prospects)
    embed = Embed(title=f"Odds for {text.escape(card.kin)} at {wording.totals(run)}", colour=wording.BLUE)
    for move, chance, expected in ((each.move, each.chance_of_ending, each.expected_score) for each in prospects):
        name = f"Roll {run.next_roll}" if move is Move.ROLL else move.capitalize()
        value = f"Expected score **{expected + card.adjustment:.2f}**\n{_chance(chance)} that this roll ends the run"
        embed.add_field(
            name=f"{name} ⭐ best" if best - expected < 1e-9 else name,
            value=f"Score **{card.score}**, for certain" if move is Move.STOP else value,
            inline=False,
        )
    embed.set_footer(text="Exact, if you play perfectly afterwards. The dice are not consulted.")
    return Page(f"What each move is worth to {wording.kin(card)}", embeds=[embed])


def _finish_footer(card: Card) -> str:
    """Give what a record is compared with."""
    entry = [f"entry {text.printable(card.entry)}"] if card.entry else []
    return " · ".join([wording.run_number(card), text.count(card.run.rolls, "roll"), *entry, f"key {card.key}"])


def _chance(chance: Fraction) -> str:
    return f"**{float(chance * 100):g}%** chance"
