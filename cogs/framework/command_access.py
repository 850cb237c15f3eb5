"""Lets a button ask what Discord asks before it offers a command: may this member use it here?

A server can hand a command to others, or take it away, under Integrations. Discord applies that only to commands.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import discord

from bot.app.client import Interaction
from bot.errors import Refusal
from cogs.framework.discord_errors import TRANSPORT_ERRORS

ROLE, USER, CHANNEL = 1, 2, 3

Overrides = Mapping[tuple[int, int], bool]
"""Allowed or not, by the type and id of a role, a user or a channel."""


@dataclass(frozen=True, slots=True)
class Asker:
    """A member in a channel. In a thread, the channel is its parent."""

    guild_id: int
    channel_id: int
    user_id: int
    role_ids: Collection[int]
    permissions: discord.Permissions

    def may_use(self, needs: discord.Permissions, *, command: Overrides, application: Overrides) -> bool:
        """Tell whether the member may use a command: by its overrides, else the application's, else by `needs`."""
        if self.permissions.administrator:
            return True
        here = _first(self._channel(command), self._channel(application), True)
        if not (here and self.permissions.use_application_commands):
            return False
        by_default = _first(self._person(application), True) and self.permissions.is_superset(needs)
        return _first(self._person(command), by_default)

    def _channel(self, overrides: Overrides) -> bool | None:
        all_channels = self.guild_id - 1
        return overrides.get((CHANNEL, self.channel_id), overrides.get((CHANNEL, all_channels)))

    def _person(self, overrides: Overrides) -> bool | None:
        roles = [overrides[ROLE, role] for role in self.role_ids if role != self.guild_id and (ROLE, role) in overrides]
        return overrides.get((USER, self.user_id), any(roles) if roles else overrides.get((ROLE, self.guild_id)))


async def require(interaction: Interaction, name: str) -> None:
    """Refuse anyone to whom Discord would not offer the admins' command of this full name."""
    if not await may_use(interaction, name):
        raise Refusal("That is for those who may use /{name} here: by default, members with Manage Events.", name=name)


async def may_use(interaction: Interaction, name: str) -> bool:
    """Tell whether Discord would offer the member the command of this full name."""
    bot, member, channel = interaction.client, interaction.user, interaction.channel
    if not isinstance(member, discord.Member) or channel is None:
        raise Refusal("Use this in a server.")
    if interaction.permissions.administrator:
        return True
    group = bot.tree.get_command(name.split()[0])
    assert group is not None
    try:
        overrides = await _overrides(interaction, member.guild.id)
        command, application = overrides.get(bot.command_ids[name], {}), overrides.get(interaction.application_id, {})
    except (*TRANSPORT_ERRORS, KeyError):  # a shard that started before the first sync knows no ids
        raise Refusal("I cannot check who may do this just now. Use /{name} instead.", name=name) from None
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    asker = Asker(member.guild.id, channel_id, member.id, [role.id for role in member.roles], interaction.permissions)
    return asker.may_use(group.default_permissions or discord.Permissions(), command=command, application=application)


async def require_still_allowed(interaction: Interaction, name: str) -> None:
    """Refuse someone who has used a command, and has lost the right to it since."""
    if not interaction.permissions.manage_events:
        await require(interaction, name)


async def _overrides(interaction: Interaction, guild_id: int) -> dict[int, Overrides]:
    """Return a server's permission overrides by command id. Those for all commands are under the application's id."""
    found = await interaction.client.http.get_guild_application_command_permissions(
        interaction.application_id, guild_id
    )
    return {
        int(target["id"]): {(each["type"], int(each["id"])): each["permission"] for each in target["permissions"]}
        for target in found
    }


def _first(*answers: bool | None) -> bool:
    return next(answer for answer in answers if answer is not None)
