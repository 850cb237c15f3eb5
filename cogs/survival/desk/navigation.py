"""Opening the desk, moving about it, and its arrival by DM."""

from dataclasses import replace

from bot.errors import NotSaved, Refusal
from bot.storage.runtime import Runtime
from bot.survival.usecases.gm import desk
from bot.survival.views.caller import Caller
from bot.survival.views.gm import DeskCall
from bot.survival.views.position import DeskPosition
from cogs.framework import text
from cogs.framework.controls import picked
from cogs.framework.page import Page
from cogs.survival.desk import screens
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import Go, GoOn, GoTo, OpenDesk, OpenHome
from cogs.survival.render.frame import headline

routes = DeskRoutes()


@routes.prepares(DeskCall)
async def arrive(runtime: Runtime, call: DeskCall) -> list[Page]:
    """Send the desk, unless the game has changed hands since it was called for."""
    try:
        view = await desk.look(runtime, Caller(call.gm_id, game_id=call.game_id), call.place)
    except NotSaved:
        raise
    except Refusal:
        return []
    return [replace(screens.draw(view), content=headline(view.game, text.escape(call.why)))]


@routes.tap(OpenDesk)
async def resume(visit: Visit, _: OpenDesk) -> None:
    """Show the desk where the GM left it."""
    await visit.stay()


@routes.tap(OpenHome)
async def refresh(visit: Visit, _: OpenHome) -> None:
    """Show the home screen."""
    await visit.go(DeskPosition())


@routes.tap(Go)
async def go(visit: Visit, control: Go) -> None:
    """Show a screen."""
    await visit.go(DeskPosition(control.screen, control.character, control.page, control.place))


@routes.tap(GoTo)
async def go_to(visit: Visit, control: GoTo) -> None:
    """Show a screen for the character picked."""
    await visit.go(DeskPosition(control.screen, int(picked(visit.interaction)[0])))


@routes.tap(GoOn)
async def go_on(visit: Visit, control: GoOn) -> None:
    """Show the next thing to do."""
    await visit.go_on(control.after)
