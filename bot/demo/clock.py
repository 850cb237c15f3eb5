"""The demo's clock, which stands still until the visitor skips ahead."""

from datetime import datetime

from sqlalchemy import select

from bot.demo import wilds
from bot.demo.camp import Camp
from bot.endurance.usecases import hosting
from bot.survival.rules.progress import Phase
from bot.survival.usecases.hosting import handover
from bot.survival.usecases.hosting.games import UNDO_DEADLINE
from bot.survival.usecases.lobby import idling
from bot.survival.usecases.referee import resolving, starting
from bot.survival.usecases.turns import clock

DEADLINES = {
    idling.IDLE_DEADLINE: "the lobby in #{channel} has waited too long for its start",
    starting.START_DEADLINE: "the start time of the lobby in #{channel}. See the DMs",
    clock.TURN_DEADLINE: "the turn's next reminder or deadline. See the DMs",
    resolving.RESOLVE_DEADLINE: "the turn's deadline. See the DMs",
    handover.TRANSFER_DEADLINE: "the end of the wait for the GM. See the DMs",
    UNDO_DEADLINE: "the cancelled game can no longer be reopened",
    hosting.DEADLINE: "the race's next warning or deadline. See #{channel}",
}
NOTHING_DUE = "Nothing has a deadline now, so the clock stays where it is."


async def skip_ahead(camp: Camp) -> str:
    """Move the clock to the next thing that the bot is waiting for, let the bot do it, and say what it was.

    A game that waits for nobody has a turn every few seconds, so those turns are skipped together.
    """
    if game := next((game for game in await wilds.games(camp) if game.next_turn_at), None):
        is_over = (await wilds.play_out(camp, game)).phase is Phase.ENDED
        return f"The game played on {'to its end' if is_over else 'by itself'}: see #{game.channel.name}."
    due = await _alarms(camp)
    if not due:
        return NOTHING_DUE
    moment = min(due)
    await camp.wait_until(moment)
    return f"It is now {moment.day} {moment:%B, %H:%M} UTC: {due[moment]}."


async def _alarms(camp: Camp) -> dict[datetime, str]:
    due = {}
    async with camp.runtime.reading() as tx:
        for deadline, what in DEADLINES.items():
            alarms = select(deadline.alarm, deadline.id.class_.channel_id).where(deadline.alarm.is_not(None))
            for moment, channel_id in await tx.execute(alarms):
                due[moment] = what.format(channel=camp.channels[channel_id].name)
    return due
