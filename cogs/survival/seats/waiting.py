"""The waiting list."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.language import _
from bot.survival.usecases.seats import waiting_list
from bot.survival.views.caller import NoSeat
from bot.survival.views.player import Waiting
from cogs.framework import respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival.buttons import OpenWaitingList
from cogs.survival.controls import InGame, caller_of
from cogs.survival.seats import pages

routes = Routes()


class Wait(InGame, prefix="sv.wait"):
    waiting: bool


@routes.on(OpenWaitingList)
async def open_waiting_list(interaction: Interaction, control: OpenWaitingList) -> None:
    view = await waiting_list.look(interaction.client.runtime, caller_of(interaction, control))
    await respond.private(interaction, _standing(view))


@routes.on(Wait)
async def wait(interaction: Interaction, control: Wait) -> None:
    caller = caller_of(interaction, control)
    view = await waiting_list.set_waiting(interaction.client.runtime, caller, waiting=control.waiting)
    await respond.screen(interaction, _standing(view))


@routes.way_out_of(NoSeat)
def offer_to_wait(refusal: NoSeat) -> list[list[Item]]:
    return [[Wait(refusal.game_id, waiting=True).button(_("Join the waiting list"), ButtonStyle.primary)]]


def _standing(view: Waiting) -> Page:
    """Show the caller's place on the waiting list or, since their DMs may be closed, the seat that they are offered."""
    if view.offer:
        return pages.seat_offered(view.offer)[0]
    game, name = view.game.game_id, text.bold(view.game.name)
    if view.position:
        about = _(
            "You are number {position} on the waiting list of {game}. I will DM you if there is a seat for you.",
            position=view.position,
            game=name,
        )
        return Page(about, rows=[[Wait(game, waiting=False).button(_("Leave the list"))]])
    if view.game.has_gm:
        about = _("If a seat in {game} needs a new player, the GM picks from the waiting list.", game=name)
    else:
        about = _("If a seat in {game} needs a new player, I tell those on the waiting list.", game=name)
    about += " " + _("Waiting now: {number}.", number=view.length)
    return Page(about, rows=[[Wait(game, waiting=True).button(_("Join the waiting list"), ButtonStyle.primary)]])
