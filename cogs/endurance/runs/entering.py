"""Starting a run, from the opening post's button or by command."""

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.endurance.usecases import portraits, runs
from bot.endurance.views.run import MessagePart
from bot.errors import Refusal
from bot.language import Text
from cogs.endurance import asking
from cogs.endurance.asking import KnownName, NewName
from cogs.endurance.commands import ENDURANCE
from cogs.endurance.runs import cards, pages
from cogs.endurance.runs.controls import Enter
from cogs.framework import controls, permissions, respond, uploads
from cogs.framework.feature import Routes

routes = Routes()

ELSEWHERE = Text("Enter with /endurance start in a channel where you can.")


@ENDURANCE.command()
@app_commands.describe(
    kin="Your character's name", tribe="The tribe they run for", portrait="A picture for their posts and finish"
)
@app_commands.autocomplete(tribe=asking.tribes)
async def start(
    interaction: Interaction, kin: NewName, tribe: KnownName, portrait: discord.Attachment | None = None
) -> None:
    """Start a run: roll the d4 and get your card."""
    permissions.require_may_write(interaction, ELSEWHERE)
    await _start(interaction, kin, tribe, portrait)


@routes.on(Enter)
async def open_form(interaction: Interaction, control: Enter) -> None:
    """Ask for the kin's name, and for the tribe unless the member's roles settle it."""
    await respond.form(interaction, pages.entry_form(control.event, await _tribes_on_offer(interaction, control)))


@routes.submitted(Enter)
async def enter(interaction: Interaction, control: Enter) -> None:
    """Start the run. The event or the member's roles may have changed while the form was open, so look again."""
    offered = await _tribes_on_offer(interaction, control)
    picked = controls.picked(interaction, "tribe")
    if not picked and len(offered) > 1:
        raise Refusal("You can now run for more than one tribe. Press Enter again, and pick one.")
    kin, portrait = controls.typed(interaction).get("kin", ""), controls.uploaded(interaction, "portrait")
    await _start(interaction, kin, (picked or offered)[0], portrait)


async def _tribes_on_offer(interaction: Interaction, control: Enter) -> list[str]:
    permissions.require_may_write(interaction, ELSEWHERE)
    return await runs.tribes_on_offer(
        interaction.client.runtime,
        asking.caller(interaction),
        control.event,
        _roles(interaction),
        asking.role_names(interaction),
    )


async def _start(interaction: Interaction, kin: str, tribe: str, portrait: discord.Attachment | None) -> None:
    runtime, caller = interaction.client.runtime, asking.caller(interaction)
    if portrait:
        await runs.require_may_start(runtime, caller)
    card = await runs.start(
        runtime,
        caller,
        kin,
        tribe,
        player=interaction.user.display_name,
        roles=_roles(interaction),
        role_names=asking.role_names(interaction),
        portrait=await uploads.take_picture(portrait, portraits.SIDE) if portrait else None,
    )
    await cards.post(interaction, card, MessagePart.FIRST_CARD)
    await permissions.warn_of_missing(interaction)


def _roles(interaction: Interaction) -> list[int]:
    return [role.id for role in interaction.user.roles] if isinstance(interaction.user, discord.Member) else []
