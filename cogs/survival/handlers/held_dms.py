"""The buttons under a DM that waits for its writer to say what it is for."""

from bot.app.client import Interaction
from bot.survival.usecases.player import actions
from cogs.framework import respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival import controls
from cogs.survival.controls import caller_of
from cogs.survival.handlers import inbox
from cogs.survival.render import player

routes = Routes()


@routes.on(controls.LockIn)
async def lock_in(interaction: Interaction, control: controls.LockIn) -> None:
    """Make an echoed DM the action."""
    await inbox.catch_up(interaction.client, interaction.user.id)
    locked = await actions.lock_in(interaction.client.runtime, caller_of(interaction, control), control.message)
    await respond.screen(interaction, player.locked_in(locked)[0])


@routes.on(controls.AskGm)
async def ask_gm(interaction: Interaction, control: controls.AskGm) -> None:
    """Pass a held DM to the GM. Its echo gives way to the answer, but what was said about a sheet stays."""
    game = await actions.ask(interaction.client.runtime, caller_of(interaction, control), control.message)
    sent = Page(f"Sent to the GM of {text.bold(game.name)}. It does not use up your turn.")
    await (respond.private if control.under_sheet else respond.screen)(interaction, sent)
