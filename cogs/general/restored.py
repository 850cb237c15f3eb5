"""Tells hosts and players how far back a restore took them, and commits to their new keys."""

from datetime import datetime

from discord.utils import format_dt

from bot.endurance.views.notices import EventWentBack
from bot.survival.views.public import GameWentBack
from cogs.framework import text
from cogs.framework.dice_check import commitments_file
from cogs.framework.feature import Feature, Routes
from cogs.framework.page import Page

routes = Routes()
FEATURE = Feature(routes=[routes])

NEW_KEYS = "- Rolls from before then stand. All later dice come from new keys, so a key that was shown tells nothing."
LATER_DATA = "- Anyone who used `/forget-me` since then must use it again."
PAUSED = "The game is paused until an admin uses `/survival-admin resume`."
REMOVING = "An admin can take such a player out with `/survival-admin remove`."


@routes.renders(EventWentBack)
def event_went_back(notice: EventWentBack) -> list[Page]:
    where = f" is in <#{notice.channel_id}>, and" if notice.channel_id else ""
    lines = [
        f"{_went_back(notice.name, notice.as_of)} It{where} has {text.count(notice.runs, 'run')}.",
        "- Later runs, rolls and posts are lost. `/endurance card` shows where your run stands.",
        *([NEW_KEYS] if notice.commitment or notice.run_commitments else []),
        LATER_DATA,
        _what_the_host_can_do(notice),
        *([f"-# The event's new commitment: {notice.commitment}"] if notice.commitment else []),
    ]
    by_run = ((f"Run #{run_id}", commitment) for run_id, commitment in notice.run_commitments)
    return [Page("\n".join(lines), uploads=commitments_file(by_run))]


def _what_the_host_can_do(notice: EventWentBack) -> str:
    if not notice.overdue:
        return "The host can carry on, or use `/endurance-admin close` and open a new event."
    if notice.closes_at is None:
        return "Its deadline has passed, so it closes now with these runs."
    return (
        f"Its deadline had passed, so it now closes {text.when(notice.closes_at)}. "
        "The host can change that with `/endurance-admin deadline`, or use `/endurance-admin close`."
    )


@routes.renders(GameWentBack)
def game_went_back(notice: GameWentBack) -> list[Page]:
    place = f"on turn {notice.game.turn}" if notice.game.turn else "in its lobby"
    lines = [
        f"{_went_back(notice.game.name, notice.as_of)} It {'was cancelled' if notice.cancelled else 'is'} {place}.",
        "- Later actions, results and deaths are lost. `/survival me` shows where you stand.",
        "- No action sent by DM since then is locked in. I show each one back to its writer.",
        *([NEW_KEYS] if notice.commitments else []),
        *([f"- The game key is now committed to: {notice.game_commitment}"] if notice.game_commitment else []),
        "- A character who was revealed since then is alive again, and everyone has seen their sheet.",
        LATER_DATA,
        "An admin can still undo the cancel, with `/survival-admin reopen`."
        if notice.cancelled
        else "The GM can carry on from `/gm desk`, and take such a character out with `/gm remove`."
        if notice.game.has_gm
        else f"{PAUSED if notice.paused else 'The game goes on.'} {REMOVING}",
    ]
    return [Page("\n".join(lines), uploads=commitments_file(notice.commitments))]


def _went_back(name: str, as_of: datetime | None) -> str:
    when = format_dt(as_of, "f") if as_of else "the time of that backup"
    return f"⚠️ I was restored from a backup, so {text.bold(name)} has gone back to {when}."
