"""One use of the desk: who used it, and the ways to answer them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import discord

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.usecases.gm import desk
from bot.survival.views.caller import Caller
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework import respond
from cogs.framework.feature import Handler, Routes
from cogs.framework.page import Page
from cogs.framework.refusals import as_markdown
from cogs.survival.controls import InGame, caller_of
from cogs.survival.desk import positions, screens
from cogs.survival.desk.screens.preview import preview
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.render import player, public, reveal
from cogs.survival.render.frame import BLOOD

C = TypeVar("C", bound=InGame)

_RENDERERS = Routes.merged([public.routes, reveal.routes, player.routes]).notices


@dataclass(frozen=True, slots=True)
class Visit:
    """`caller` names the turn that the control was made for. Showing the desk ignores that, and shows the present."""

    interaction: Interaction
    caller: Caller

    @property
    def runtime(self) -> Runtime:
        """What use cases need."""
        return self.interaction.client.runtime

    async def look(self) -> Desk:
        """Read the desk, for filling in a form."""
        return await desk.look(self.runtime, self.caller)

    async def look_at(self, character_id: int) -> tuple[Desk, CharacterView]:
        """Read the desk and one of its characters."""
        view = await self.look()
        if (character := view.character(character_id)) is None:
            raise Refusal("That player is no longer in the game.")
        return view, character

    async def stay(self, note: str = "") -> None:
        """Show the desk where the message that was used has it, or else where the GM left it."""
        if position := positions.position_of(self.interaction.message):
            await self.go(position, note)
        else:
            await self._show(await desk.look(self.runtime, self._now), note)

    async def go_home(self, note: str = "") -> None:
        """Show the home screen."""
        await self.go(DeskPosition(), note)

    async def go_to_character(self, character_id: int, note: str = "") -> None:
        """Show all about one character."""
        await self.go(DeskPosition(Screen.CHARACTER, character_id), note)

    async def go(self, position: DeskPosition, note: str = "") -> None:
        """Show the desk at another position."""
        await self._show(await desk.go(self.runtime, self._now, position), note)

    async def go_to_card(self, character_id: int, note: str = "") -> None:
        """Show a character's card."""
        await self.go(DeskPosition(Screen.CARD, character_id), note)

    async def go_on(self, after: int = 0, note: str = "") -> None:
        """Show the next thing to do."""
        await self._show(await desk.go_on(self.runtime, self._now, after), note)

    async def open_form(self, form: discord.ui.Modal) -> None:
        """Open a form over the desk."""
        await respond.form(self.interaction, form)

    async def ask_first(self, question: str, confirmed: InGame, label: str) -> None:
        """Ask before something that cannot be undone, since a button is easy to mis-tap."""
        buttons = [confirmed.button(label, discord.ButtonStyle.danger), OpenDesk(confirmed.game).button("Cancel")]
        embed = discord.Embed(description=question, colour=BLOOD)
        page, position = Page("Are you sure?", [embed], [buttons]), positions.position_of(self.interaction.message)
        await respond.screen(self.interaction, positions.mark(page, position) if position else page)

    @property
    def _now(self) -> Caller:
        return replace(self.caller, turn=None)

    async def _show(self, view: Desk, note: str) -> None:
        page = await self._preview(note) if view.position.screen is Screen.PREVIEW else screens.draw(view, note)
        await respond.screen(self.interaction, page)

    async def _preview(self, note: str) -> Page:
        view = await desk.preview(self.runtime, self._now)
        notices = view.notices.get(view.desk.position.character_id, [])
        messages = [page for notice in notices for page in await _RENDERERS[notice.kind][1](self.runtime, notice)]
        return preview(view, messages, note)


DeskHandler = Callable[[Visit, C], Awaitable[None]]


class DeskRoutes(Routes):
    """Routes whose handlers are given a `Visit`."""

    def tap(self, control: type[C]) -> Callable[[DeskHandler[C]], Handler[C]]:
        """Answer a button or menu. A stale or repeated tap shows the desk as it is now, under the refusal."""

        def register(handler: DeskHandler[C]) -> Handler[C]:
            async def answer(interaction: Interaction, used: C) -> None:
                visit = Visit(interaction, caller_of(interaction, used))
                try:
                    await handler(visit, used)
                except Refusal as refusal:
                    await visit.stay(f"⚠️ {as_markdown(str(refusal))}")

            return self.on(control)(answer)

        return register

    def form(self, control: type[C]) -> Callable[[DeskHandler[C]], Handler[C]]:
        """Answer a form. A refusal goes to the router, which hands back what was typed."""

        def register(handler: DeskHandler[C]) -> Handler[C]:
            async def answer(interaction: Interaction, used: C) -> None:
                await handler(Visit(interaction, caller_of(interaction, used)), used)

            return self.submitted(control)(answer)

        return register
