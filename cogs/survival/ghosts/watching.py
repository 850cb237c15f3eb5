"""Becoming a ghost, and reading the story as one."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.language import _
from bot.storage.runtime import Runtime
from bot.survival import themes
from bot.survival.usecases import ghosts
from bot.survival.views.caller import Caller
from bot.survival.views.ghosts import GhostPage, TurnForGhosts
from cogs.framework import long_text, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.buttons import TurnMe, Watch
from cogs.survival.commands import SURVIVAL
from cogs.survival.controls import caller_of
from cogs.survival.ghosts import pages
from cogs.survival.ghosts.pages import ReadTurn

routes = Routes()


@SURVIVAL.command()
async def watch(interaction: Interaction) -> None:
    """After your death, talk with the other ghosts and, if there is a GM, read everyone's story."""
    await _open(interaction, caller_of(interaction))


@routes.on(Watch)
async def press_watch(interaction: Interaction, control: Watch) -> None:
    runtime, caller = interaction.client.runtime, caller_of(interaction, control)
    if control.confirmed:
        await ghosts.watch(runtime, caller)
        await respond.screen(interaction, await _lay_out(await ghosts.read(runtime, caller)))
    else:
        await _open(interaction, caller)


@routes.on(ReadTurn)
async def read_turn(interaction: Interaction, control: ReadTurn) -> None:
    view = await ghosts.read(interaction.client.runtime, caller_of(interaction, control), control.story_turn)
    await respond.screen(interaction, await _lay_out(view, control.page))


@routes.prepares(TurnForGhosts)
async def turn_for_ghosts(runtime: Runtime, notice: TurnForGhosts) -> list[Page]:
    view = await ghosts.delivered(runtime, notice)
    return [await _lay_out(view)] if view and view.passages else []


async def _open(interaction: Interaction, caller: Caller) -> None:
    """Show the story. Someone who could still come back into the game is asked first, since watching ends that."""
    runtime = interaction.client.runtime
    game, could_come_back = await ghosts.standing(runtime, caller)
    if not could_come_back:
        await ghosts.watch(runtime, caller)
        await respond.private(interaction, await _lay_out(await ghosts.read(runtime, caller)))
        return
    question = _(
        "👻 Watch {game} as a ghost? You read everyone's story, back to the start, and can talk with the other "
        "ghosts. **You can then never come back into this game.** Keep what you read from the living.",
        game=text.bold(game.name),
    )
    confirm = Watch(game.game_id, confirmed=True).button(_("Confirm watching"), ButtonStyle.danger)
    await respond.private(interaction, Page(question, rows=[[confirm, TurnMe(game.game_id, 0).button(_("Not now"))]]))


async def _lay_out(view: GhostPage, page: int = 0) -> Page:
    return await long_text.lay_out(themes.carried(pages.story), view, page)
