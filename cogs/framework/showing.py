"""Answers that hold no secret, such as a leaderboard."""

from bot.app.client import Interaction
from cogs.framework import permissions, respond
from cogs.framework.page import Page


async def show(interaction: Interaction, page: Page) -> None:
    """Answer for the whole channel to see, unless the caller may not write there."""
    await (respond.public if permissions.may_write(interaction) else respond.private)(interaction, page)


async def think(interaction: Interaction) -> None:
    """Say that a slow answer from `show` is on its way."""
    await respond.think(interaction, privately=not permissions.may_write(interaction))
