"""A run's card: short lines in one column, so that it fits a phone with its buttons in view."""

from collections.abc import Sequence

from discord import ButtonStyle, Embed

from bot.endurance.rules import race
from bot.endurance.rules.race import Kind, Move, Run
from bot.endurance.rules.run_log import Roll
from bot.endurance.views.run import Card
from cogs.endurance import wording
from cogs.endurance.posts.pages import WritePost
from cogs.endurance.records.pages import CheckDice
from cogs.endurance.runs.controls import AskToStop, KeepRunning, MakeMove, RunOn
from cogs.framework import dice_check, text
from cogs.framework.page import Item, Page

GAUGE_CELLS = 8


def card(card: Card, *, with_last_roll: bool = True) -> Page:
    """Show a run with the buttons that it can use now. Below a risk's post, the last roll has been told already."""
    return Page(_headline(card), embeds=[_embed(card, with_last_roll=with_last_roll)], rows=_buttons(card))


def confirm_stop(card: Card) -> Page:
    """Ask before stopping. "Stop" was on the left, so "Confirm stop" is on the right, where a double tap misses it."""
    confirm = MakeMove(card.id, card.run.rolls, Move.STOP).button("Confirm stop", ButtonStyle.danger)
    question = f"\n**Stop here with a score of {card.score}?** This cannot be undone."
    return Page(
        _headline(card), embeds=[_embed(card, question)], rows=[[KeepRunning(card.id).button("Keep running"), confirm]]
    )


def _headline(card: Card) -> str:
    return f"{wording.kin(card)} {'ended' if card.run.ended else 'is'} at {wording.totals(card.run)}."


def _embed(card: Card, *closing: str, with_last_roll: bool = True) -> Embed:
    run = card.run
    lines = [f"## {wording.totals(run)}", *(_last_roll(card) if with_last_roll else ()), _whereabouts(card), ""]
    if run.ended:
        lines += [wording.ending(run), f"Score: **{card.score}**", wording.owed(card)]
    else:
        lines += [*_limits(run), f"Score now: **{card.score}** · Risks left: **{run.risks}**", wording.owed(card)]
        lines += [f"Distance rolls to skip: **{run.skips}**"] if run.skips else []
        lines += ["⚠️ The next roll could end the run."] if race.could_end(run) else []
    description = "\n".join([*lines, *wording.marks(card), *closing])
    colour = wording.GREY if run.ended or card.disqualified else wording.colour(card, wording.BLUE)
    embed = Embed(title=text.escape(card.kin), description=description, colour=colour)
    return embed.set_author(name=wording.byline(card)).set_footer(text=_footer(card))


def _footer(card: Card) -> str:
    """Give the commitment before the first roll. A run of release 1.0 has no other promise, so it always shows it."""
    shows_it = card.commitment and not (card.run.rolls and card.fixed_by_entry)
    return wording.run_number(card) + (f" · commitment {card.commitment}" if shows_it else "")


def _last_roll(card: Card) -> list[str]:
    if card.entered:
        return []
    if card.ran_on:
        return _ran_on(card.ran_on)
    if card.last is None:
        return [f"🎲 The d4 allows **{text.count(card.run.risks, 'risk')}**."]
    details = [wording.risk_story(card, card.last)] if card.last.kind is Kind.RISK else []
    return [f"🎲 {wording.dice(card.last)}", *details]


def _ran_on(rolls: Sequence[Roll]) -> list[str]:
    lines = [f"🎲 Ran on for **{len(rolls)} rolls**"]
    for kind in (Kind.DISTANCE, Kind.EXHAUSTION):
        if rolled := [sum(roll.faces) for roll in rolls if roll.kind is kind]:
            total = f" = {sum(rolled)}" if len(rolled) > 1 else ""
            lines.append(f"{kind.capitalize()} {' + '.join(map(str, rolled))}{total}")
    skipped = sum(roll.after_skip for roll in rolls)
    return [*lines, f"{text.count(skipped, 'distance roll')} skipped"] if skipped else lines


def _whereabouts(card: Card) -> str:
    scenery = wording.scenery(card)
    passed, ahead = scenery.passed, scenery.ahead
    if passed and passed.distance > card.distance_before:
        return f"🚩 Passes {text.bold(passed.name)}!"
    behind = f"Past {text.escape(passed.name)}" if passed else "Near the start"
    return f"🚩 {behind} · next at {ahead.distance}" if ahead and not card.run.ended else f"🚩 {behind}"


def _limits(run: Run) -> list[str]:
    if not run.rolls:
        return [f"You are out if exhaustion passes twice your distance, or {race.EXHAUSTION_LIMIT}."]
    pace = race.pace_limit(run.distance)
    return [
        f"{_gauge(run.exhaustion, pace)} {run.exhaustion} of {pace} (twice distance)",
        f"{_gauge(run.exhaustion, race.EXHAUSTION_LIMIT)} {run.exhaustion} of {race.EXHAUSTION_LIMIT} exhaustion",
    ]


def _gauge(exhaustion: int, limit: int) -> str:
    full = round(GAUGE_CELLS * max(exhaustion, 0) / max(limit, 1))
    return "▰" * full + "▱" * (GAUGE_CELLS - full)


def _buttons(card: Card) -> list[list[Item]]:
    run = card.run
    write = WritePost(card.id, on_card=True).button("Write post", enabled=run.rolls > 0)
    check = CheckDice(card.id).button(dice_check.LABEL)
    if run.ended:
        return [] if card.entered else [[write, check]]
    roll = MakeMove(card.id, run.rolls, Move.ROLL).button(f"Roll {run.next_roll}", ButtonStyle.primary)
    risk = MakeMove(card.id, run.rolls, Move.RISK).button("Risk", enabled=not race.objection(run, Move.RISK))
    stop = AskToStop(card.id, run.rolls).button("Stop", enabled=not race.objection(run, Move.STOP))
    return [[roll, RunOn(card.id, run.rolls).button("Run on"), risk], [stop, write, check]]
