"""Sends the worst input to every option, upload and form, and watches the bot's loop, its memory and its answers.

Commands come from what the bot has synced, and forms from pressing its buttons, so new ones are swept with no edit.
SWEEP_ONLY narrows it to those whose names match a regular expression, such as `^/gm` or `forms lobby`.
"""

import os
import re

from cogs.extension import FEATURES
from tests.bench import history
from tests.bench.arena import new_database
from tests.bench.sweep import exploring, largest, stages, targets
from tests.bench.sweep.watching import MOST_MEGABYTES, MOST_MILLISECONDS, watched_bot
from tests.bench.waits import Wait

ONLY = re.compile(os.environ.get("SWEEP_ONLY", ""))


async def sweep():
    """Every option, upload and form, with each kind of worst input."""
    async with new_database() as url, watched_bot(url) as watch:
        theatre = stages.Theatre(watch)
        for target in [*targets.commands(watch.wire.world), *targets.messages(watch.wire.world)]:
            if ONLY.search(target.name):
                for seats in [[stages.Seat(*seat)] for seat in target.seats] or [stages.SEATS]:
                    await _sweep(target, theatre, seats)
        unreached = {prefix for feature in FEATURES for routes in feature.routes for prefix in routes.forms}
        seats = [seat for seat in stages.SEATS if ONLY.search(f"forms {seat.stage} {seat.person}")]
        async for form, seat in exploring.forms(theatre, seats):
            unreached.discard(form.prefix)
            await _sweep(form, theatre, [seat])
    for wait in _summary("Sweep", watch):
        yield wait
    yield Wait(f"Sweep: forms that no stage offers {' '.join(sorted(unreached))}", "", len(unreached), 0)


async def sweep_largest():
    """Every screen and export of the largest game and the largest race."""
    async with new_database() as url:
        await history.fill(url, largest.play, copies=0)
        async with watched_bot(url) as watch:
            await largest.look_at_everything(watch)
    for wait in _summary("Largest", watch):
        yield wait


async def _sweep(target, theatre, seats):
    """Sweep from the first seat at which ordinary input is accepted, or else from one for each way of refusing it."""
    by_refusal = {}
    for seat in seats:
        if sent := await theatre.send(target, seat, {}, "ordinary input"):
            if not sent.refusal:
                await _sweep_from(seat, target, theatre, await _is_repeatable(target, theatre, seat))
                return
            by_refusal.setdefault(sent.refusal, seat)
    if narrower := target.with_each_option():  # it may need one of them, although none is required
        for each in narrower:
            await _sweep(each, theatre, seats)
    else:
        for seat in by_refusal.values():
            await _sweep_from(seat, target, theatre, is_repeatable=False)


async def _is_repeatable(target, theatre, seat):
    again = await theatre.send(target, seat, {}, "ordinary input", on_used_stage=True)
    return again and not again.refusal and not target.needs_new_stages


async def _sweep_from(seat, target, theatre, is_repeatable):
    for field, inputs in target.worst_inputs().items():
        for kind, value in inputs.items():
            await theatre.send(target, seat, {field: value}, f"{field}: {kind}", on_used_stage=is_repeatable)


def _summary(scene, watch):
    sent = watch.sent
    for measure, unit, target in [
        ("stopped", "ms", MOST_MILLISECONDS),
        ("stopped_cpu", "ms", None),
        ("grew", "MB", MOST_MEGABYTES),
    ]:
        worst = max(sent, key=lambda each, measure=measure: getattr(each, measure))
        words = {"stopped": "the loop's longest stop", "stopped_cpu": "the same in CPU time", "grew": "most growth"}
        yield Wait(f"{scene}: {words[measure]} ({worst.name})", unit, getattr(worst, measure), target)
    yield Wait(f"{scene}: of {len(sent):,} inputs, with no clear answer", "", sum(bool(s.fault) for s in sent), 0)
