"""Reads who is asking from an interaction, and completes the names that they type."""

from collections.abc import Awaitable

from discord.app_commands import Choice, Range

from bot import limits
from bot.app.client import Interaction
from bot.endurance.usecases import suggestions
from bot.endurance.views.caller import Caller, Suggestion
from bot.errors import NotSaved, Refusal
from cogs.framework.text import clip

NewName = Range[str, 1, limits.NAME]
KnownName = Range[str, 1, 100]
"""A name to look up. It may be a whole label from the pick list."""


def server(interaction: Interaction) -> int:
    """Return the id of the server that an interaction comes from."""
    if interaction.guild_id is None:
        raise Refusal("Endurance is played in a server. Use this there.")
    return interaction.guild_id


def caller(interaction: Interaction) -> Caller:
    """Say who is asking, and where."""
    assert interaction.channel_id is not None
    user = interaction.user
    return Caller(server(interaction), interaction.channel_id, user.id, interaction.id, user.display_name)


def role_names(interaction: Interaction) -> dict[int, str] | None:
    """Return all the server's roles, unless the bot has not been told them."""
    guild = interaction.client.get_guild(server(interaction))
    return {role.id: role.name for role in guild.roles} if guild and guild.roles and not guild.unavailable else None


async def own_kin(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Complete the name of one of the caller's kin."""
    runtime, player_id = interaction.client.runtime, interaction.user.id
    return await _choices(suggestions.kin(runtime, server(interaction), typed, player_id=player_id))


async def any_kin(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Complete the name of anyone's kin."""
    return await _choices(suggestions.kin(interaction.client.runtime, server(interaction), typed))


async def tribes(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Complete the name of a tribe."""
    return await _choices(suggestions.tribes(interaction.client.runtime, server(interaction), typed))


async def events(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Complete the name of an event."""
    return await _choices(suggestions.events(interaction.client.runtime, server(interaction), typed))


async def _choices(found: Awaitable[list[Suggestion]]) -> list[Choice[str]]:
    try:
        return [Choice(name=clip(label, 100), value=value) for label, value in await found]
    except NotSaved:
        return []
