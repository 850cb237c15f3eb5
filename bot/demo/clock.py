"""The demo's clock, which stands still until the visitor skips ahead."""

from datetime import datetime

from sqlalchemy import func, select

from bot.demo.camp import Camp
from bot.endurance.usecases import hosting
from bot.survival.usecases.hosting import handover
from bot.survival.usecases.hosting.games import UNDO_DEADLINE
from bot.survival.usecases.referee import resolving
from bot.survival.usecases.turns import clock

DEADLINES = {
    clock.TURN_DEADLINE: "the turn's next reminder or deadline. See the DMs",
    resolving.RESOLVE_DEADLINE: "the turn's deadline. See the DMs",
    handover.TRANSFER_DEADLINE: "the end of the wait for the GM. See the DMs",
    UNDO_DEADLINE: "the cancelled game can no longer be reopened",
    hosting.DEADLINE: "the race's next warning or deadline. See #race",
}
NOTHING_DUE = "Nothing has a deadline now, so the clock stays where it is."


async def skip_ahead(camp: Camp) -> str:
    """Move the clock to the next thing that the bot is waiting for, let the bot do it, and say what it was."""
    due = await _alarms(camp)
    if not due:
        return NOTHING_DUE
    moment = min(due)
    await camp.env.advance_time(max((moment - camp.env.now()).total_seconds(), 0) + 1)
    return f"It is now {moment.day} {moment:%B, %H:%M} UTC: {due[moment]}."


async def _alarms(camp: Camp) -> dict[datetime, str]:
    async with camp.runtime.reading() as tx:
        earliest = {what: await tx.scalar(select(func.min(deadline.alarm))) for deadline, what in DEADLINES.items()}
    return {moment: what for what, moment in earliest.items() if moment}
