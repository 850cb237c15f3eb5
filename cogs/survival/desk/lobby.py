"""Approving, returning and voiding sheets, and starting the game."""

from dataclasses import replace

from bot.survival.rules import lengths
from bot.survival.rules.progress import Status
from bot.survival.usecases.gm import lobby
from cogs.framework.controls import text_box, typed
from cogs.framework.text import bold, count
from cogs.survival.desk import lines
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import Approve, SendBack, Start, Void

routes = DeskRoutes()


@routes.tap(Approve)
async def approve(visit: Visit, control: Approve) -> None:
    """Accept the sheet, and show the next."""
    name = await lobby.approve(visit.runtime, visit.caller, control.character, control.version)
    await visit.go_on(control.character, f"✅ {bold(name)} is approved.")


@routes.tap(SendBack)
async def ask_reason(visit: Visit, control: SendBack) -> None:
    """Ask why the sheet goes back."""
    _, character = await visit.look_at(control.character)
    reason = text_box("reason", "What should they change?", lengths.REASON)
    await visit.open_form(control.form(f"Return {character.name}", reason))


@routes.form(SendBack)
async def send_back(visit: Visit, control: SendBack) -> None:
    """Return the sheet, and show the next."""
    reason = typed(visit.interaction)["reason"]
    name = await lobby.send_back(visit.runtime, visit.caller, control.character, reason, control.version)
    await visit.go_on(control.character, f"{bold(name)} has gone back to their player.")


@routes.tap(Void)
async def void(visit: Visit, control: Void) -> None:
    """Ask, and then void the sheet."""
    if control.confirmed:
        name = await lobby.void(visit.runtime, visit.caller, control.character, control.version)
        await visit.go_on(
            control.character, f"{bold(name)} is void. Their player gets the reason by DM and in `/survival me`."
        )
    else:
        _, character = await visit.look_at(control.character)
        question = f"Void {bold(character.name)} as a posted sheet? Their player cannot use those stats in this game."
        await visit.ask_first(question, replace(control, confirmed=True), "Confirm void")


@routes.tap(Start)
async def start(visit: Visit, control: Start) -> None:
    """Ask, naming anyone who would lose their seat, and then start."""
    if control.confirmed:
        await lobby.start(visit.runtime, visit.caller, control.revision)
        await visit.go_home("The game has started. I will send your desk when the actions are in.")
        return
    view = await visit.look()
    seats = view.characters
    left_out = [character for character in seats if character.status is not Status.APPROVED]
    question = f"Start with {count(len(seats) - len(left_out), 'character')}? Nobody can join afterwards."
    if left_out:
        question += f"\nThese are not approved, and lose their seats: {lines.names(left_out)}"
    await visit.ask_first(question, replace(control, confirmed=True, revision=view.revision), "Confirm start")
