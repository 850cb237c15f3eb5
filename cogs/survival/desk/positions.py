"""Each message of the desk carries its own position, since a GM can have several, and each goes on from where it is."""

from dataclasses import replace

import discord

from bot.survival.views.position import DeskPosition, Screen
from cogs.framework.controls import OPENED_BY
from cogs.framework.page import Page


def mark(page: Page, position: DeskPosition) -> Page:
    """Write a position after the id of each control, where the router does not read."""
    written = f"{OPENED_BY}{position.screen}.{position.character_id}.{position.page}.{position.place_id}"
    rows = [[item | {"custom_id": item["custom_id"] + written} for item in row] for row in page.rows]
    return replace(page, rows=rows)


def position_of(message: discord.Message | None) -> DeskPosition | None:
    """Return the position that a message shows, if it is a desk that says."""
    rows = [row for row in (message.components if message else []) if isinstance(row, discord.ActionRow)]
    written = (rows[0].children[0].custom_id or "").partition(OPENED_BY)[2] if rows else ""
    if not written:
        return None
    screen, *numbers = written.split(".")
    return DeskPosition(Screen(screen), *map(int, numbers))
