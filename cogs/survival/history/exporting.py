"""Sending the transcript, and previewing and posting the chronicle."""

from dataclasses import replace

import discord
from discord import app_commands

from bot import worker
from bot.app.client import Interaction
from bot.charts import process
from bot.errors import Refusal
from bot.language import _
from bot.storage.runtime import Runtime
from bot.survival import charts, themes
from bot.survival.usecases import desk
from bot.survival.usecases.history import chronicle, transcript
from bot.survival.views.caller import Caller
from bot.survival.views.chronicle import Chronicle, ChronicleToPost
from cogs.framework import respond
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival import options
from cogs.survival.buttons import again_buttons
from cogs.survival.commands import GM, STORY
from cogs.survival.controls import InGame, caller_of
from cogs.survival.history import chronicle_pages
from cogs.survival.history.chronicle_pages import ChronicleByDm
from cogs.survival.history.transcript_pages import transcript_pages
from cogs.survival.mutes import require_may_post
from cogs.survival.options import Picked

routes = Routes()


class PreviewChronicle(InGame, prefix="gm.chronicle"):
    """Shows the chronicle to the GM."""


class PostChronicle(InGame, prefix="gm.chronicle.post"):
    """Posts it."""


class ExportGame(InGame, prefix="gm.export"):
    """Sends the transcript."""


@routes.on(ExportGame)
async def export_from_desk(interaction: Interaction, control: ExportGame) -> None:
    await export(interaction, caller_of(interaction, control))


@routes.on(PreviewChronicle)
async def preview_from_desk(interaction: Interaction, control: PreviewChronicle) -> None:
    await preview_chronicle(interaction, caller_of(interaction, control))


@routes.on(PostChronicle)
async def post_chronicle(interaction: Interaction, control: PostChronicle) -> None:
    caller = caller_of(interaction, control)
    await require_may_post(interaction, caller)
    await chronicle.post(interaction.client.runtime, caller)
    await respond.screen(interaction, Page(_("📖 The chronicle is being posted in the game's channel.")))


@routes.prepares(ChronicleToPost)
async def render_chronicle(runtime: Runtime, notice: ChronicleToPost) -> list[Page]:
    """Write the chronicle as it is when it is sent, so without the words of anyone who has been forgotten since."""
    if (view := await chronicle.posted(runtime, notice.game.game_id)) is None:
        return []
    *earlier, last = await _pages(view)
    return [*earlier, replace(last, rows=[again_buttons(view.game)])]  # the ending has scrolled out of view


@routes.on(ChronicleByDm)
async def send_chronicle(interaction: Interaction, control: ChronicleByDm) -> None:
    await respond.think(interaction, privately=True)
    if (view := await chronicle.posted(interaction.client.runtime, control.game)) is None:
        raise Refusal("That game no longer exists.")
    try:
        for page in await _pages(view):
            await interaction.user.send(**page.to_send())
    except discord.Forbidden:
        raise Refusal("I could not DM you. Allow DMs from this server's members, and press again.") from None
    await respond.private(interaction, Page(_("📖 The chronicle is in your DMs.")))


async def export(interaction: Interaction, caller: Caller) -> None:
    await respond.think(interaction, privately=True)
    view = await transcript.transcript(interaction.client.runtime, caller)
    await respond.private(interaction, *await worker.build(transcript_pages, view))


async def preview_chronicle(interaction: Interaction, caller: Caller) -> None:
    """Show the GM the chronicle, above the button that posts it."""
    await respond.think(interaction, privately=True)
    view = await chronicle.preview(interaction.client.runtime, caller)
    *earlier, last = await _pages(view)
    post = PostChronicle(view.game.game_id).button(
        _("Posted already") if view.posted else _("Post chronicle"), discord.ButtonStyle.danger, enabled=not view.posted
    )
    about = _("Only you see this. Once it is posted, everyone can read every narration, and that cannot be taken back.")
    await respond.private(interaction, *earlier, replace(last, content=about, rows=[[post]]))


@GM.command(name="export")
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def export_command(interaction: Interaction, game: Picked | None = None) -> None:
    """Get the whole game as a text file."""
    await export(interaction, await desk.with_game_named(interaction.client.runtime, caller_of(interaction), game))


@STORY.command(name="chronicle")
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def chronicle_command(interaction: Interaction, game: Picked | None = None) -> None:
    """After the end, preview the whole story, and post it if you like."""
    await preview_chronicle(
        interaction, await desk.with_game_named(interaction.client.runtime, caller_of(interaction), game)
    )


async def _pages(view: Chronicle) -> list[Page]:
    picture = await process.draw(charts.LIVES, view.cast, view.game.turn)
    return await worker.build(themes.carried(chronicle_pages.chronicle_pages), view, picture)
