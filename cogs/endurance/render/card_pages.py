"""A run's card: short lines in one column, so that it fits a phone with its buttons in view."""

from discord import ButtonStyle, Embed

from bot.endurance.rules import race
from bot.endurance.rules.race import Kind, Move, Run
from bot.endurance.views.run import Card
from cogs.endurance.controls import AskToStop, KeepRunning, MakeMove, WritePost
from cogs.endurance.render import wording
from cogs.framework import text
from cogs.framework.page import Item, Page

GAUGE_CELLS = 8


def card(card: Card, *, with_last_roll: bool = True) -> Page:
    """Show a run with the buttons that it can use now. Below a risk's post, the last roll has been told already."""
    return Page(_headline(card), embeds=[_embed(card, with_last_roll=with_last_roll)], rows=_buttons(card))


def confirm_stop(card: Card) -> Page:
    """Ask before stopping. "Stop" was on the left, so "Confirm stop" is on the right, where a double tap misses it."""
    confirm = MakeMove(card.id, card.run.rolls, Move.STOP).button("Confirm stop", ButtonStyle.danger)
    question = f"\n**Stop here with a score of {card.run.score}?** This cannot be undone."
    return Page(
        _headline(card), embeds=[_embed(card, question)], rows=[[KeepRunning(card.id).button("Keep running"), confirm]]
    )


def _headline(card: Card) -> str:
    return f"{wording.kin(card)} {'ended' if card.run.ended else 'is'} at {wording.totals(card.run)}."


def _embed(card: Card, *closing: str, with_last_roll: bool = True) -> Embed:
    run = card.run
    lines = [f"## {wording.totals(run)}", *(_last_roll(card) if with_last_roll else ()), _whereabouts(card), ""]
    if run.ended:
        lines += [wording.ending(run), f"Score: **{run.score}**", wording.owed(card)]
    else:
        lines += [*_limits(run), f"Score now: **{run.score}** · Risks left: **{run.risks}**", wording.owed(card)]
        lines += [f"Distance rolls to skip: **{run.skips}**"] if run.skips else []
    description = "\n".join([*lines, *wording.disqualification(card), *closing])
    colour = wording.GREY if run.ended else wording.colour(card, wording.BLUE)
    embed = Embed(title=text.escape(card.kin), description=description, colour=colour)
    embed.set_footer(text=f"Run #{card.id} · commitment {card.commitment}")
    return embed.set_author(name=wording.byline(card))


def _last_roll(card: Card) -> list[str]:
    if card.last is None:
        return [f"🎲 The d4 allows **{text.count(card.run.risks, 'risk')}**."]
    details = [wording.risk_story(card, card.last)] if card.last.kind is Kind.RISK else []
    return [f"🎲 {wording.dice(card.last)}", *details]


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
    if run.ended:
        return [[write]]
    roll = MakeMove(card.id, run.rolls, Move.ROLL).button(f"Roll {run.next_roll}", ButtonStyle.primary)
    risk = MakeMove(card.id, run.rolls, Move.RISK).button("Risk", enabled=not race.objection(run, Move.RISK))
    stop = AskToStop(card.id, run.rolls).button("Stop", enabled=not race.objection(run, Move.STOP))
    return [[roll, risk], [stop, write]]
