"""Approving, returning and voiding sheets, and starting the game."""

from dataclasses import replace

from bot.survival.rules import lengths
from bot.survival.rules.progress import Status
from bot.survival.usecases.lobby import judging
from bot.survival.views.gm import Desk
from cogs.framework.controls import text_box, typed
from cogs.framework.text import bold, count
from cogs.survival.desk import lines
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.lobby.controls import Approve, SendBack, Start, Void

routes = DeskRoutes()


@routes.tap(Approve)
async def approve(request: DeskRequest, control: Approve) -> None:
    name = await judging.approve(request.runtime, request.caller, control.character, control.version)
    await request.go_on(control.character, f"✅ {bold(name)} is approved.")


@routes.tap(SendBack)
async def ask_reason(request: DeskRequest, control: SendBack) -> None:
    _, character = await request.look_at(control.character)
    reason = text_box("reason", "What should they change?", lengths.REASON)
    await request.open_form(control.form(f"Return {character.name}", reason))


@routes.form(SendBack)
async def send_back(request: DeskRequest, control: SendBack) -> None:
    reason = typed(request.interaction)["reason"]
    name = await judging.send_back(request.runtime, request.caller, control.character, reason, control.version)
    await request.go_on(control.character, f"{bold(name)} has gone back to their player.")


@routes.tap(Void)
async def void(request: DeskRequest, control: Void) -> None:
    if control.confirmed:
        name = await judging.void(request.runtime, request.caller, control.character, control.version)
        await request.go_on(
            control.character, f"{bold(name)} is void. Their player gets the reason by DM and in `/survival me`."
        )
    else:
        _, character = await request.look_at(control.character)
        question = f"Void {bold(character.name)} as a posted sheet? Their player cannot use those stats in this game."
        await request.ask_first(question, replace(control, confirmed=True), "Confirm void")


@routes.tap(Start)
async def start(request: DeskRequest, control: Start) -> None:
    if control.confirmed:
        await judging.start(request.runtime, request.caller, control.revision)
        await request.go_home("The game has started. I will send your desk when the actions are in.")
    else:
        await ask_to_start(request, await request.look())


async def ask_to_start(request: DeskRequest, view: Desk) -> None:
    """Ask, naming anyone who would lose their seat."""
    seats = view.characters
    left_out = [character for character in seats if character.status is not Status.APPROVED]
    question = f"Start with {count(len(seats) - len(left_out), 'character')}? Nobody can join afterwards."
    if left_out:
        question += f"\nThese are not approved, and lose their seats: {lines.names(left_out)}"
    confirmed = Start(view.game.game_id, view.game.turn, confirmed=True, revision=view.revision)
    await request.ask_first(question, confirmed, "Confirm start")
