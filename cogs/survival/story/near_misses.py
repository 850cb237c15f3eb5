"""Asks about a new place whose name is close to a known one's, since it may be a typing mistake."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot import limits, names
from bot.app.client import Interaction
from bot.language import Text, _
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
    """After the block, ask "Did you mean…?" if it created `place` and a known place has a similar name."""
    known = [] if limits.is_blank(place or "") else (await request.look()).place_names
    yield
    if place and not names.find(place, known, lambda name: [name]) and (meant := names.nearest(place, known)):
        desk = await request.look()
        for new in names.find(place, desk.place_names, lambda name: [name]):
            merge = MergePlace(desk.game.game_id, version(new), version(meant))
            question = _(
                "⚠️ {new_place} is a new place. Did you mean {known_place}? If not, just go on.",
                new_place=bold(new),
                known_place=bold(meant),
            )
            # For translators: Changes a misspelt place into this one.
            button = merge.button(Text("Make it {place}", place=meant), ButtonStyle.primary)
            await respond.private(request.interaction, Page(question, rows=[[button]]))


@routes.on(MergePlace)
async def merge(interaction: Interaction, control: MergePlace) -> None:
    name = await places.merge(interaction.client.runtime, caller_of(interaction, control), control.slip, control.meant)
    await respond.screen(interaction, Page(_("📍 It is all one place now: {name}.", name=bold(name))))
