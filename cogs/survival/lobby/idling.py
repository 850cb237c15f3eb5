"""The warning that an idle lobby will close."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.survival.rules.progress import IDLE_LOBBY
from bot.survival.usecases.lobby import idling
from bot.survival.views.public import LobbyIsIdle
from cogs.framework import respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.controls import InGame, caller_of
from cogs.survival.frame import headline

routes = Routes()


class KeepOpen(InGame, prefix="sv.keep"):
    """Answers the warning that an idle lobby will close."""


@routes.renders(LobbyIsIdle)
def warning(notice: LobbyIsIdle) -> list[Page]:
    when = text.when(notice.closes_at)
    words = f"this lobby is idle. Unless someone joins, sends a sheet or keeps it open, it closes {when}."
    keep = KeepOpen(notice.game.game_id).button("Keep it open", ButtonStyle.primary)
    return [Page(headline(notice.game, words), rows=[[keep]])]


@routes.on(KeepOpen)
async def keep_open(interaction: Interaction, control: KeepOpen) -> None:
    name = await idling.keep_open(interaction.client.runtime, caller_of(interaction, control))
    await respond.update(interaction, Page(f"{text.bold(name)} stays open for another {IDLE_LOBBY.days} days."))
