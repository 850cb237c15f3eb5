"""Leaving a game, and being removed from one."""

from dataclasses import replace

from discord import ButtonStyle, app_commands

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import _
from bot.survival.rules.progress import Phase, Status
from bot.survival.usecases import desk
from bot.survival.usecases.history import own_story
from bot.survival.usecases.seats import departures
from bot.survival.views.caller import Caller
from cogs.framework import respond, text
from cogs.framework.page import Page
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.buttons import Leave, TurnMe
from cogs.survival.commands import GM, SURVIVAL, reply
from cogs.survival.controls import InGame, OnCharacter, caller_of
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.options import WHO, Picked

routes = DeskRoutes()


class Remove(OnCharacter, prefix="gm.remove"):
    confirmed: bool = False


async def ask_before_leaving(interaction: Interaction, caller: Caller) -> None:
    view = await own_story.me(interaction.client.runtime, caller)
    if view.phase is Phase.ENDED or view.status is Status.DEAD or view.leaving:
        raise Refusal("Your part in that game is over already, so there is nothing to leave.")
    if view.phase is Phase.LOBBY:
        cost = _("Your seat and your sheet are given up.")
    else:
        cost = _("Your character **dies** at the end of this turn, and their sheet and rolls are posted.")
    buttons = [
        Leave(view.game.game_id, view.game.turn, confirmed=True).button(_("Confirm leave"), ButtonStyle.danger),
        TurnMe(view.game.game_id, 0).button(_("Stay")),
    ]
    question = _("Leave {game}?", game=text.bold(view.game.name))
    await respond.screen(interaction, Page(f"{question} {cost}", rows=[buttons]))


@routes.on(Leave)
async def leave(interaction: Interaction, control: Leave) -> None:
    if control.confirmed:  # a confirmation holds for its own turn only, since the game may have started since
        await departures.leave(interaction.client.runtime, caller_of(interaction, control))
        await respond.screen(interaction, Page(_("You have left the game.")))
    else:
        await ask_before_leaving(interaction, caller_of(interaction, InGame(control.game)))


@routes.tap(Remove)
async def remove(request: DeskRequest, control: Remove) -> None:
    if control.confirmed:
        name = await departures.remove(request.runtime, request.caller, control.character)
        await request.go_home(_("{name} is out of the game.", name=text.bold(name)))
    else:
        view, character = await request.look_at(control.character)
        fate = (
            _("They lose their seat.")
            if view.phase is Phase.LOBBY
            else _("They die, and are revealed, when you publish. Until then, **Spare** takes it back.")
        )
        question = _("Remove {name}?", name=text.bold(character.name)) + " " + fate
        await request.ask_first(question, replace(control, confirmed=True), _("Confirm removal"))


@SURVIVAL.command(name="leave")
async def leave_command(interaction: Interaction) -> None:
    """Leave the game. You are asked to confirm."""
    await ask_before_leaving(interaction, caller_of(interaction))


@GM.command(name="remove")
@app_commands.describe(character=WHO)
@options.character
async def remove_command(interaction: Interaction, character: Picked) -> None:
    """Take a player out. In a running game that is a death at the next publish."""
    name = await departures.remove(interaction.client.runtime, caller_of(interaction), character)
    running = (await desk.look(interaction.client.runtime, caller_of(interaction))).phase.running
    undo = _("Until you publish, `/gm spare` takes that back.") if running else _("They can join again.")
    await reply(interaction, _("{name} is out of the game.", name=bold(name)) + " " + undo)
