"""Answers "Check the dice"."""

from bot.app.client import Interaction
from bot.endurance.rules import record
from bot.endurance.usecases import queries
from cogs.endurance.controls import CheckDice
from cogs.endurance.handlers import asking
from cogs.framework import dice_check, respond
from cogs.framework.feature import Routes

routes = Routes()


@routes.on(CheckDice)
async def check_dice(interaction: Interaction, control: CheckDice) -> None:
    """Check the run's record as it is now, which proves more once the event has closed."""
    details, written = await queries.details_and_record(
        interaction.client.runtime, asking.caller(interaction), control.run
    )
    await respond.private(interaction, dice_check.page(details.card.kin, written, record.verify))
