"""Answers the buttons that move a runner."""

from bot.app.client import Interaction
from bot.endurance.usecases import queries
from bot.endurance.views.run import Card
from cogs.endurance.controls import AskToStop, KeepRunning, MakeMove
from cogs.endurance.handlers import asking, cards, move_queue
from cogs.endurance.render import card_pages
from cogs.framework import respond
from cogs.framework.feature import Routes
from cogs.framework.page import Page

routes = Routes()


@routes.on(MakeMove)
async def make_move(interaction: Interaction, control: MakeMove) -> None:
    """Make the move, and show its result."""
    result = await move_queue.move(interaction, control.run, control.move, control.step)
    if result.acted:
        await cards.show_move(interaction, control.move, result)
    else:
        await _catch_up(interaction, result.card)


@routes.on(AskToStop)
async def ask_to_stop(interaction: Interaction, control: AskToStop) -> None:
    """Ask on the card itself, so that the player does not have to scroll."""
    card = await queries.card(interaction.client.runtime, asking.caller(interaction), control.run)
    if card.run.rolls == control.step and not card.run.ended:
        await cards.update(interaction, card_pages.confirm_stop(card))
    else:
        await _catch_up(interaction, card)


@routes.on(KeepRunning)
async def keep_running(interaction: Interaction, control: KeepRunning) -> None:
    """Put the card back as it was."""
    card = await queries.card(interaction.client.runtime, asking.caller(interaction), control.run)
    await cards.update(interaction, card_pages.card(card))


async def _catch_up(interaction: Interaction, card: Card) -> None:
    await cards.update(interaction, card_pages.card(card))
    why = "This run is over, so that button" if card.run.ended else "That button was from an earlier step, so it"
    await respond.private(interaction, Page(f"{why} changed nothing. The card is now up to date."))
