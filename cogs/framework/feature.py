"""How a part of the bot declares what it answers, renders and waits for."""

import pkgutil
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from importlib import import_module
from typing import Any, TypeVar

from discord.app_commands import Command, Group
from discord.ext.commands import Cog

from bot.app.client import Bot, Interaction
from bot.delivery.boards import PostedBoard
from bot.delivery.deadlines import Deadline
from bot.delivery.outages import Clock
from bot.errors import Refusal
from bot.notices import Notice
from bot.storage.runtime import Runtime
from cogs.framework.controls import Control
from cogs.framework.page import Item, Page

C = TypeVar("C", bound=Control)
N = TypeVar("N", bound=Notice)
R = TypeVar("R", bound=Refusal)

Handler = Callable[[Interaction, C], Awaitable[None]]
Renderer = Callable[[N], list[Page]]
Preparer = Callable[[Runtime, N], Awaitable[list[Page]]]
AfterDelay = Callable[[Runtime, N, timedelta], Awaitable[None]]
WayOut = Callable[[R], Sequence[Sequence[Item]]]
BoardDrawer = Callable[[Runtime, PostedBoard], Awaitable[Page]]


@dataclass
class Routes:
    """One module's functions, by the control, notice or board that each serves."""

    controls: dict[str, tuple[type[Control], Handler[Any]]] = field(default_factory=dict)
    notices: dict[str, tuple[type[Notice], Preparer[Any]]] = field(default_factory=dict)
    delays: dict[str, AfterDelay[Any]] = field(default_factory=dict)
    boards: dict[str, BoardDrawer] = field(default_factory=dict)
    forms: dict[str, tuple[type[Control], Handler[Any]]] = field(default_factory=dict)
    ways_out: dict[type[BaseException], WayOut[Any]] = field(default_factory=dict)

    def on(self, control: type[C]) -> Callable[[Handler[C]], Handler[C]]:
        """Answer a control with the decorated function."""

        def register(handler: Handler[C]) -> Handler[C]:
            self.controls[control.prefix] = control, handler
            return handler

        return register

    def submitted(self, control: type[C]) -> Callable[[Handler[C]], Handler[C]]:
        """Answer a control's form with the decorated function, where `on` answers the button that opens it."""

        def register(handler: Handler[C]) -> Handler[C]:
            self.forms[control.prefix] = control, handler
            return handler

        return register

    def way_out_of(self, refusal: type[R]) -> Callable[[WayOut[R]], WayOut[R]]:
        """Register the decorated function to supply the buttons that go under refusals of this class."""

        def register(offer: WayOut[R]) -> WayOut[R]:
            self.ways_out[refusal] = offer
            return offer

        return register

    def renders(self, notice: type[N]) -> Callable[[Renderer[N]], Renderer[N]]:
        """Register the decorated function to turn notices of this class into pages."""

        def register(render: Renderer[N]) -> Renderer[N]:
            async def prepare(_: Runtime, stored: N) -> list[Page]:
                return render(stored)

            self.prepares(notice)(prepare)
            return render

        return register

    def prepares(self, notice: type[N]) -> Callable[[Preparer[N]], Preparer[N]]:
        """Like `renders`, for messages that need a query or a picture. No pages means nothing to send."""

        def register(prepare: Preparer[N]) -> Preparer[N]:
            self.notices[notice.kind] = notice, prepare
            return prepare

        return register

    def delayed(self, notice: type[N]) -> Callable[[AfterDelay[N]], AfterDelay[N]]:
        """Register the decorated function to be called, with the delay, when such a notice is sent or refused late."""

        def register(after_delay: AfterDelay[N]) -> AfterDelay[N]:
            self.delays[notice.kind] = after_delay
            return after_delay

        return register

    def draws(self, kind: str) -> Callable[[BoardDrawer], BoardDrawer]:
        """Redraw boards of this kind with the decorated function. A refusal retires the board."""

        def register(draw: BoardDrawer) -> BoardDrawer:
            self.boards[kind] = draw
            return draw

        return register

    @classmethod
    def merged(cls, parts: Iterable["Routes"]) -> "Routes":
        """Put several modules' routes together. No two may claim the same name."""
        whole = cls()
        for part in parts:
            for name, table in vars(part).items():
                if twice := getattr(whole, name).keys() & table.keys():
                    raise ValueError(f"Routed twice: {twice}")
                getattr(whole, name).update(table)
        return whole


@dataclass(frozen=True)
class Feature:
    """Everything that one part of the bot adds to it."""

    commands: Sequence[Group | Command[Any, ..., Any]] = ()
    cogs: Sequence[Callable[[Bot], Cog]] = ()
    routes: Sequence[Routes] = ()
    deadlines: Sequence[Deadline] = ()
    clocks: Sequence[Clock] = ()

    async def add_to(self, bot: Bot) -> None:
        for command in self.commands:
            bot.tree.add_command(command)
        for cog in self.cogs:
            await bot.add_cog(cog(bot))


def routes_in(package: str) -> list[Routes]:
    """Import every module of a package, which adds its commands to their groups, and return the routes they have."""
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    modules = [import_module(module.name) for module in found]
    return [module.routes for module in modules if hasattr(module, "routes")]
