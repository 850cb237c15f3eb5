"""Opening the desk, moving about it, and its arrival by DM."""

from dataclasses import replace

from bot.app.client import Interaction
from bot.delivery import outbox
from bot.errors import NotSaved, Refusal
from bot.language import plural
from bot.storage.runtime import Runtime
from bot.survival.usecases import channels, desk
from bot.survival.views.caller import Caller, WhichGame
from bot.survival.views.gm import DeskCall
from bot.survival.views.position import DeskPosition
from cogs.framework import text
from cogs.framework.controls import picked
from cogs.framework.page import Item, Page
from cogs.survival import wording
from cogs.survival.buttons import OpenMe
from cogs.survival.commands import GM
from cogs.survival.controls import caller_of
from cogs.survival.desk import screens
from cogs.survival.desk.controls import Go, GoOn, GoTo, OpenDesk, OpenHome, Resend
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import headline, rows_of
from cogs.survival.sentences import sentence

routes = DeskRoutes()


@GM.command(name="desk")
async def open_desk(interaction: Interaction) -> None:
    """Open your desk: the whole job on one private screen."""
    await DeskRequest(interaction, caller_of(interaction)).stay()


@routes.way_out_of(WhichGame)
def games_to_pick(refusal: WhichGame) -> list[list[Item]]:
    """Offer each game's desk to a GM, and each game's character to a player."""
    opens = OpenDesk if refusal.as_gm else OpenMe
    return rows_of([opens(game.game_id).button(wording.game_name(game)) for game in refusal.games])


@routes.prepares(DeskCall)
async def arrive(runtime: Runtime, call: DeskCall) -> list[Page]:
    """Draw the desk for a DM, unless the game has got another GM since the DM was queued."""
    try:
        view = await desk.look(runtime, Caller(call.gm_id, game_id=call.game_id), call.place)
    except NotSaved:
        raise
    except Refusal:
        return []
    return [replace(screens.draw(view), content=headline(view.game, text.escape(sentence(call.why))))]


@routes.tap(OpenDesk)
async def resume(request: DeskRequest, _: OpenDesk) -> None:
    await request.stay()


@routes.tap(OpenHome)
async def refresh(request: DeskRequest, _: OpenHome) -> None:
    await request.go(DeskPosition())


@routes.tap(Go)
async def go(request: DeskRequest, control: Go) -> None:
    await request.go(DeskPosition(control.screen, control.character, control.page, control.place))


@routes.tap(GoTo)
async def go_to(request: DeskRequest, control: GoTo) -> None:
    await request.go(DeskPosition(control.screen, int(picked(request.interaction)[0])))


@routes.tap(GoOn)
async def go_on(request: DeskRequest, control: GoOn) -> None:
    await request.go_on(control.after)


@routes.tap(Resend)
async def resend(request: DeskRequest, _: Resend) -> None:
    channel = await channels.of_gm(request.runtime, request.caller)
    posts = await outbox.resend(request.runtime, request.caller.user_id, channel.id)
    await request.stay(plural("Sending {count} post again.", "Sending {count} posts again.", posts))
