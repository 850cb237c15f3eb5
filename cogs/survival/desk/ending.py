"""What is left to do when a game is over: the transcript, the survivors' reveals and the chronicle."""

import asyncio
from dataclasses import replace

import discord

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.charts import lives
from bot.survival.usecases.gm import chronicle, desk, publishing
from bot.survival.usecases.gm import transcript as transcripts
from bot.survival.views.caller import Caller
from bot.survival.views.chronicle import Chronicle, ChronicleTold
from cogs.framework import respond, text
from cogs.framework.page import Page
from cogs.survival import desk_controls
from cogs.survival.controls import caller_of
from cogs.survival.desk import lines
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.render import chronicle as render_chronicle
from cogs.survival.render.transcript import transcript

routes = DeskRoutes()


@routes.tap(desk_controls.RevealSurvivors)
async def reveal_survivors(visit: Visit, control: desk_controls.RevealSurvivors) -> None:
    """Ask, and then reveal."""
    if control.confirmed:
        await visit.stay(await reveal(visit.interaction, visit.caller))
    else:
        question = f"Post the sheets and rolls of {lines.names((await visit.look()).living)}? It cannot be taken back."
        await visit.ask_first(question, replace(control, confirmed=True), "Confirm reveal")


@routes.on(desk_controls.Export)
async def export_from_desk(interaction: Interaction, control: desk_controls.Export) -> None:
    """Send the transcript beside the desk."""
    await export(interaction, caller_of(interaction, control))


@routes.on(desk_controls.PreviewChronicle)
async def preview_from_desk(interaction: Interaction, control: desk_controls.PreviewChronicle) -> None:
    """Show the chronicle beside the desk."""
    await preview_chronicle(interaction, caller_of(interaction, control))


@routes.on(desk_controls.PostChronicle)
async def post_chronicle(interaction: Interaction, control: desk_controls.PostChronicle) -> None:
    """Post the chronicle."""
    caller = caller_of(interaction, control)
    await _require_in_server(interaction, caller)
    await chronicle.post(interaction.client.runtime, caller)
    await respond.screen(interaction, Page("📖 The chronicle is being posted in the game's channel."))


@routes.prepares(ChronicleTold)
async def tell_chronicle(runtime: Runtime, notice: ChronicleTold) -> list[Page]:
    """Write the chronicle as it is when it is sent, so without the words of anyone who has been forgotten since."""
    view = await chronicle.posted(runtime, notice.game.game_id)
    return await _pages(view) if view else []


async def export(interaction: Interaction, caller: Caller) -> None:
    """Send the GM the transcript."""
    await respond.think(interaction, privately=True)
    view = await transcripts.transcript(interaction.client.runtime, caller)
    await respond.private(interaction, *await asyncio.to_thread(transcript, view))


async def reveal(interaction: Interaction, caller: Caller) -> str:
    """Reveal the survivors, and say how many."""
    await _require_in_server(interaction, caller)
    return f"Revealed {text.count(await publishing.reveal_survivors(interaction.client.runtime, caller), 'survivor')}."


async def preview_chronicle(interaction: Interaction, caller: Caller) -> None:
    """Show the GM the chronicle, above the button that posts it."""
    await respond.think(interaction, privately=True)
    view = await chronicle.preview(interaction.client.runtime, caller)
    *earlier, last = await _pages(view)
    post = desk_controls.PostChronicle(view.game.game_id).button(
        "Posted already" if view.posted else "Post chronicle", discord.ButtonStyle.danger, enabled=not view.posted
    )
    about = "Only you see this. Once it is posted, everyone can read every narration, and that cannot be taken back."
    await respond.private(interaction, *earlier, replace(last, content=about, rows=[[post]]))


async def _pages(view: Chronicle) -> list[Page]:
    return await asyncio.to_thread(render_chronicle.chronicle, view, await lives.draw(view))


async def _require_in_server(interaction: Interaction, caller: Caller) -> None:
    """Refuse a GM who would post, from a DM, in a server that they have left."""
    if interaction.guild_id is None:
        guild_id = (await desk.look(interaction.client.runtime, caller)).guild_id
        try:
            await interaction.client.http.get_member(guild_id, caller.user_id)
        except discord.NotFound:
            raise Refusal("You are no longer in that game's server, so I cannot post there for you.") from None
