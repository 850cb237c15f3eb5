"""Tells hosts and players how far back a restore took them, and commits to their new keys."""

from datetime import datetime

from discord.utils import format_dt

from bot.endurance.views.notices import EventWentBack
from bot.language import Text, _, plural
from bot.survival.views.public import GameWentBack
from cogs.framework import text
from cogs.framework.dice_check import commitments_file
from cogs.framework.feature import Feature, Routes
from cogs.framework.page import Page

routes = Routes()
FEATURE = Feature(routes=[routes])

DMS_SHOWN_BACK = Text("- No action sent by DM since then is locked in. I show each one back to its writer.")
NEW_KEYS = Text(
    "- Rolls from before then stand. All later dice come from new keys, so a key that was shown tells nothing."
)
LATER_DATA = Text("- Anyone who used `/forget-me` since then must use it again.")


@routes.renders(EventWentBack)
def event_went_back(notice: EventWentBack) -> list[Page]:
    runs = plural("It has {count} run.", "It has {count} runs.", notice.runs)
    if notice.channel_id:
        channel = f"<#{notice.channel_id}>"
        runs = plural(
            "It is in {channel}, and has {count} run.",
            "It is in {channel}, and has {count} runs.",
            notice.runs,
            channel=channel,
        )
    lines = [
        f"{_went_back(notice.name, notice.as_of)} {runs}",
        _("- Later runs, rolls and posts are lost. `/endurance card` shows where your run stands."),
        *([str(NEW_KEYS)] if notice.commitment or notice.run_commitments else []),
        str(LATER_DATA),
        _what_the_host_can_do(notice),
    ]
    if notice.commitment:
        lines.append(_("-# The event's new commitment: {commitment}", commitment=notice.commitment))
    by_run = ((_("Run #{number}", number=run_id), commitment) for run_id, commitment in notice.run_commitments)
    return [Page("\n".join(lines), uploads=commitments_file(by_run))]


def _what_the_host_can_do(notice: EventWentBack) -> str:
    if not notice.overdue:
        return _("The host can carry on, or use `/endurance-admin close` and open a new event.")
    if notice.closes_at is None:
        return _("Its deadline has passed, so it closes now with these runs.")
    return _(
        "Its deadline had passed, so it now closes {time}. The host can change that with `/endurance-admin "
        "deadline`, or use `/endurance-admin close`.",
        time=text.when(notice.closes_at),
    )


@routes.renders(GameWentBack)
def game_went_back(notice: GameWentBack) -> list[Page]:
    commitment = notice.game_commitment
    lines = [
        f"{_went_back(notice.game.name, notice.as_of)} {_where_it_stands(notice)}",
        _("- Later turns, results and deaths are lost. `/survival me` shows where you stand."),
        *([str(DMS_SHOWN_BACK)] if notice.game.has_gm else []),
        *([str(NEW_KEYS)] if notice.commitments else []),
        *([_("- The game key is now committed to: {commitment}", commitment=commitment)] if commitment else []),
        _("- A character who was revealed since then is alive again, and everyone has seen their sheet."),
        str(LATER_DATA),
        _how_the_game_goes_on(notice),
    ]
    return [Page("\n".join(lines), uploads=commitments_file(notice.commitments))]


def _where_it_stands(notice: GameWentBack) -> str:
    turn = notice.game.turn
    if notice.cancelled:
        return _("It was cancelled on turn {turn}.", turn=turn) if turn else _("It was cancelled in its lobby.")
    return _("It is on turn {turn}.", turn=turn) if turn else _("It is in its lobby.")


def _how_the_game_goes_on(notice: GameWentBack) -> str:
    if notice.cancelled:
        return _("An admin can still undo the cancel, with `/survival-admin reopen`.")
    if notice.game.has_gm:
        return _("The GM can carry on from `/gm desk`, and take such a character out with `/gm remove`.")
    paused = _("The game is paused until a player chooses a move, or an admin uses `/survival-admin resume`.")
    removing = _("An admin can take such a player out with `/survival-admin remove`.")
    return " ".join([paused if notice.paused else _("The game goes on."), removing])


def _went_back(name: str, as_of: datetime | None) -> str:
    name = text.bold(name)
    if as_of is None:
        return _("⚠️ I was restored from a backup, so {name} has gone back to the time of that backup.", name=name)
    return _(
        "⚠️ I was restored from a backup, so {name} has gone back to {time}.", name=name, time=format_dt(as_of, "f")
    )
