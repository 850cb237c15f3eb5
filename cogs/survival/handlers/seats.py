"""The waiting list, and taking a seat over."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.survival.usecases import substitutes, waiting_list
from bot.survival.views.caller import NoSeat
from bot.survival.views.player import Waiting
from cogs.framework import respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival.controls import OpenWaitingList, TakeOver, Wait, caller_of
from cogs.survival.handlers.play import my_page
from cogs.survival.render import player

routes = Routes()


@routes.on(OpenWaitingList)
async def open_waiting_list(interaction: Interaction, control: OpenWaitingList) -> None:
    """Show where the presser stands."""
    view = await waiting_list.look(interaction.client.runtime, caller_of(interaction, control))
    await respond.private(interaction, _standing(view))


@routes.on(Wait)
async def wait(interaction: Interaction, control: Wait) -> None:
    """Join the list, or leave it."""
    caller = caller_of(interaction, control)
    view = await waiting_list.set_waiting(interaction.client.runtime, caller, waiting=control.waiting)
    await respond.screen(interaction, _standing(view))


@routes.on(TakeOver)
async def take_over(interaction: Interaction, control: TakeOver) -> None:
    """Answer the offer. Whoever accepts is shown all that the character knows."""
    caller = caller_of(interaction, control)
    await substitutes.answer(interaction.client.runtime, caller, control.character, accept=control.accept)
    page = (
        await my_page(interaction, caller) if control.accept else Page("The GM has been told. Thank you for answering.")
    )
    await respond.screen(interaction, page)


@routes.way_out_of(NoSeat)
def offer_to_wait(refusal: NoSeat) -> list[list[Item]]:
    """Offer the list to someone who cannot join."""
    return [[Wait(refusal.game_id, waiting=True).button("Join the waiting list", ButtonStyle.primary)]]


def _standing(view: Waiting) -> Page:
    """Show the list, or the offer of a seat, which someone with closed DMs finds only here."""
    if view.offer:
        return player.seat_offered(view.offer)[0]
    game, name = view.game.game_id, text.bold(view.game.name)
    if view.position:
        about = (
            f"You are number {view.position} on the waiting list of {name}. I will DM you if there is a seat for you."
        )
        return Page(about, rows=[[Wait(game, waiting=False).button("Leave the list")]])
    about = f"If a seat in {name} needs a new player, the GM picks from the waiting list. Waiting now: {view.length}."
    return Page(about, rows=[[Wait(game, waiting=True).button("Join the waiting list", ButtonStyle.primary)]])
