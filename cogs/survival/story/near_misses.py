"""Asks about a new place whose name is close to a known one's, since it may be a slip of the thumb."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot import limits, names
from bot.app.client import Interaction
from bot.survival.rules.drafts import version
from bot.survival.usecases.story import places
from cogs.framework import respond
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.framework.text import bold
from cogs.survival.controls import caller_of
from cogs.survival.desk.request import DeskRequest
from cogs.survival.story.controls import MergePlace

routes = Routes()


@asynccontextmanager
async def asking_about(request: DeskRequest, place: str | None) -> AsyncIterator[None]:
    """Follow the answer to a request that names a place with the question. A GM who meant it need not answer."""
    known = [] if limits.is_blank(place or "") else (await request.look()).place_names
    yield
    if place and not names.find(place, known, lambda name: [name]) and (meant := names.nearest(place, known)):
        desk = await request.look()
        for new in names.find(place, desk.place_names, lambda name: [name]):
            merge = MergePlace(desk.game.game_id, version(new), version(meant))
            question = f"⚠️ {bold(new)} is a new place. Did you mean {bold(meant)}? If not, just go on."
            button = merge.button(f"Make it {meant}", ButtonStyle.primary)
            await respond.private(request.interaction, Page(question, rows=[[button]]))


@routes.on(MergePlace)
async def merge(interaction: Interaction, control: MergePlace) -> None:
    name = await places.merge(interaction.client.runtime, caller_of(interaction, control), control.slip, control.meant)
    await respond.screen(interaction, Page(f"📍 It is all one place now: {bold(name)}."))
