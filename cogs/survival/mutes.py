"""The bot never undoes a mute: it posts a GM's words only where the GM could post them."""

from bot.app.client import Interaction
from bot.survival.usecases import desk
from bot.survival.views.caller import Caller
from cogs.framework.permissions import require_may_write_in


async def require_may_post(interaction: Interaction, caller: Caller) -> None:
    """Refuse anyone but a GM who may write in their game's channel."""
    channel = await desk.channel(interaction.client.runtime, caller)
    await require_may_write_in(interaction, channel.guild_id, channel.id, "A moderator can change that.")


async def require_may_publish(interaction: Interaction, caller: Caller, scene: str | None = None) -> None:
    """Refuse only a publish that holds the GM's public words, so that a mute does not hold the players up."""
    channel = await desk.channel(interaction.client.runtime, caller)
    if scene or channel.has_drafts:
        instead = "You can still publish a turn that has no scene and no epitaph."
        await require_may_write_in(interaction, channel.guild_id, channel.id, instead)
