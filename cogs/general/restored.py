"""Tells hosts and players how far back a restore took them, and what may be exposed."""

from datetime import datetime

from discord.utils import format_dt

from bot.endurance.views.restored import EventWentBack
from bot.survival.views.restored import GameWentBack
from cogs.framework import text
from cogs.framework.feature import Feature, Routes
from cogs.framework.page import Page

routes = Routes()
FEATURE = Feature(routes=[routes])

LATER_DATA = "- Anyone who used `/forget-me` since then must use it again."


@routes.renders(EventWentBack)
def event_went_back(notice: EventWentBack) -> list[Page]:
    """Say what the event has lost, and which dice may be known."""
    lines = [
        f"{_went_back(notice.name, notice.as_of)} It has {text.count(notice.runs, 'run')}.",
        "- Later runs, rolls and posts are lost. `/endurance card` shows where your run stands.",
        "- **What may be exposed:** runners have seen the rolls that were lost. If a key was published since then, "
        "at a finish or at the close, its dice are no longer secret.",
        LATER_DATA,
        "Its deadline has passed, so it closes now with these runs."
        if notice.overdue
        else "The host can carry on, or use `/endurance-admin close` and open a new event.",
    ]
    return [Page("\n".join(lines))]


@routes.renders(GameWentBack)
def game_went_back(notice: GameWentBack) -> list[Page]:
    """Say which turn the game is on, and which secrets may be known."""
    place = f"on turn {notice.game.turn}" if notice.game.turn else "in its lobby"
    lines = [
        f"{_went_back(notice.game.name, notice.as_of)} It is {place}.",
        "- Later actions, results and deaths are lost. `/survival me` shows where you stand.",
        "- No action sent by DM since then is locked in. I show each one back to its writer.",
        "- **What may be exposed:** a character who was revealed since then is alive again. Everyone has seen their "
        "sheet and their dice key, so their rolls are no longer secret.",
        LATER_DATA,
        "The GM can carry on from `/gm desk`, and take such a character out with `/gm remove`.",
    ]
    return [Page("\n".join(lines))]


def _went_back(name: str, as_of: datetime | None) -> str:
    when = format_dt(as_of, "f") if as_of else "the time of that backup"
    return f"⚠️ I was restored from a backup, so {text.bold(name)} has gone back to {when}."
