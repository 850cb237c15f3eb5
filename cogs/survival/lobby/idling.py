"""The warning that an idle lobby will close."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.language import _, plural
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
    # For translators: This follows the game's name and a colon.
    words = _(
        "this lobby is idle. Unless someone joins, sends a sheet or keeps it open, it closes {time}.",
        time=text.when(notice.closes_at),
    )
    keep = KeepOpen(notice.game.game_id).button(_("Keep it open"), ButtonStyle.primary)
    return [Page(headline(notice.game, words), rows=[[keep]])]


@routes.on(KeepOpen)
async def keep_open(interaction: Interaction, control: KeepOpen) -> None:
    name = await idling.keep_open(interaction.client.runtime, caller_of(interaction, control))
    kept = plural(
        "{game} stays open for another {count} day.",
        "{game} stays open for another {count} days.",
        IDLE_LOBBY.days,
        game=text.bold(name),
    )
    await respond.update(interaction, Page(kept))
