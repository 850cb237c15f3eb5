"""The groups of slash commands, to which each topic adds its own."""

from discord import Permissions
from discord.app_commands import AppCommandContext, Group

SERVERS_ONLY = AppCommandContext(guild=True)

ENDURANCE = Group(
    name="endurance", description="Race a kin for your tribe", guild_only=True, allowed_contexts=SERVERS_ONLY
)
ADMIN = Group(
    name="endurance-admin",
    description="Host Endurance",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
    default_permissions=Permissions(manage_events=True),
)
"""For hosts and stewards. Discord's own command permissions say who they are."""
SEASON = Group(name="season", description="Points by tribe, over several events", parent=ADMIN)
TRIBE = Group(name="tribe", description="The server's tribes", parent=ADMIN)
