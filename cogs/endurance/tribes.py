"""Adding, renaming and removing a server's tribes."""

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.endurance.rules import names
from bot.endurance.usecases import tribes
from bot.endurance.views.notices import RoleDeleted
from bot.language import _
from cogs.endurance import asking, wording
from cogs.endurance.asking import KnownName, NewName
from cogs.endurance.commands import TRIBE
from cogs.framework import permissions, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page

routes = Routes()


@TRIBE.command(name="add")
@app_commands.describe(name="What the tribe is called", role="If given, only its holders can run for the tribe")
async def add_tribe(interaction: Interaction, name: NewName, role: discord.Role | None = None) -> None:
    """Add a tribe, or change its role."""
    permissions.require_may_write(interaction)
    tribe = await tribes.add(
        interaction.client.runtime,
        asking.server(interaction),
        name,
        role.id if role else None,
        asking.role_names(interaction),
    )
    done = (
        _("Holders of {role} can now run for {tribe}.", role=f"<@&{tribe.role_id}>", tribe=text.bold(tribe.name))
        if tribe.role_id
        else _("Anyone can now run for {tribe}.", tribe=text.bold(tribe.name))
    )
    note = f" {wording.taken_as_one(tribe.name)}" if names.may_be_several(name) else ""
    await respond.private(interaction, Page(done + note))


@TRIBE.command(name="rename")
@app_commands.describe(tribe="Which tribe", name="Its new name")
@app_commands.autocomplete(tribe=asking.tribes)
async def rename_tribe(interaction: Interaction, tribe: KnownName, name: NewName) -> None:
    """Rename a tribe, in past events too."""
    permissions.require_may_write(interaction)
    renamed = await tribes.rename(interaction.client.runtime, asking.server(interaction), tribe, name)
    await respond.private(interaction, Page(_("That tribe is now {tribe}.", tribe=text.bold(renamed.name))))


@TRIBE.command(name="remove")
@app_commands.describe(tribe="Which tribe")
@app_commands.autocomplete(tribe=asking.tribes)
async def remove_tribe(interaction: Interaction, tribe: KnownName) -> None:
    """Take no new runs for a tribe. Its results are kept."""
    removed = await tribes.remove(interaction.client.runtime, asking.server(interaction), tribe)
    await respond.private(
        interaction, Page(_("{tribe} takes no new runs. Its results are kept.", tribe=text.bold(removed.name)))
    )


@routes.renders(RoleDeleted)
def role_deleted(notice: RoleDeleted) -> list[Page]:
    """Tell the host, where the players can read it too, that a tribe has lost its role."""
    pings = [notice.host_id] if notice.host_id else []
    news = _(
        "⚠️ The role of {tribe} was deleted, so anyone can now run for it. "
        "A host can give it another with `/endurance-admin tribe add`.",
        tribe=text.bold(notice.tribe),
    )
    return [Page(f"{news} {wording.mentions(pings)}".strip(), pings=pings)]
