"""Answers to interactions: on time, and never more public than was meant.

Discord wants a first response within three seconds, and a deferral fixes who sees what follows it. Every answer goes
through here, so that a handler only has to say who may see it.
"""

import asyncio
import contextlib
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import discord

from bot.app.client import Interaction
from bot.errors import Refusal
from cogs.framework.blocked import send_what_passes
from cogs.framework.command_links import link_commands
from cogs.framework.controls import OPENED_BY
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.framework.page import Page
from cogs.framework.resending import Resender

PATIENCE_SECONDS = 2.0
QUICK_UPLOAD_BYTES = 100_000
"""More than this can take a slow connection the rest of the three seconds, so it follows a deferral."""


@dataclass(slots=True)
class _Progress:
    resender: Resender = field(default_factory=Resender)
    started: bool = False
    timer: asyncio.TimerHandle | None = None
    deferral: asyncio.Task[None] | None = None
    placeholder: Literal["private", "public"] | None = None
    """Who can see the "thinking" message that is waiting to be filled."""
    opened_form: bool = False


def watch(interaction: Interaction) -> None:
    """Defer privately if the handler has not begun to answer when time is running out."""
    progress = _progress(interaction)

    def defer() -> None:
        progress.deferral = asyncio.create_task(_defer_late(interaction, progress))

    if not progress.started:
        progress.timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, defer)


async def think(interaction: Interaction, *, privately: bool) -> None:
    """Show that a slow answer, such as a picture or an export, is on its way."""
    progress = await _begin(interaction)
    if not progress.resender.has_responded:
        await progress.resender.send_first(lambda: interaction.response.defer(ephemeral=privately, thinking=True))
        progress.placeholder = "private" if privately else "public"


async def public(interaction: Interaction, page: Page) -> int:
    """Reply for the whole channel to see, and return the message's id."""
    return await _reply(interaction, page, privately=False)


async def first(interaction: Interaction, page: Page) -> int | None:
    """Reply in public and return the message's id. If there has been a response already, send nothing: return None."""
    progress = await _begin(interaction)
    return None if progress.resender.has_responded else await public(interaction, page)


async def private(interaction: Interaction, *pages: Page) -> None:
    """Reply so that only the caller sees it."""
    for page in pages:
        await _reply(interaction, page, privately=True)


async def update(interaction: Interaction, page: Page) -> None:
    """Turn the message whose control was used into this page, for all who can see that message."""
    await send_what_passes(partial(_update, interaction), page)


async def screen(interaction: Interaction, page: Page) -> None:
    """Show a private page: in place of the message whose control was used if that is private, else as a reply."""
    message = interaction.message
    if message and (message.flags.ephemeral or interaction.guild_id is None):
        await update(interaction, page)
    else:
        await private(interaction, page)


async def form(interaction: Interaction, modal: discord.ui.Modal) -> None:
    """Open a form, which Discord allows only as the first response."""
    progress = await _begin(interaction)
    if progress.resender.has_responded:
        raise Refusal("The form took too long to open. Please try again.")
    # A phone refills a form with what was last typed under its id, even if the form now holds other text.
    modal.custom_id += f"{OPENED_BY}{interaction.id:x}"
    await progress.resender.send_first(lambda: interaction.response.send_modal(modal))
    progress.opened_form = True


def opened_form(interaction: Interaction) -> bool:
    """Tell whether the answer was a form, which no message can follow."""
    return _progress(interaction).opened_form


async def _update(interaction: Interaction, page: Page) -> None:
    resender = (await _begin(interaction)).resender
    page = link_commands(page, interaction.client.command_ids)
    if _is_slow_to_send(page) and not resender.has_responded:
        await resender.send_first(interaction.response.defer)
    if resender.has_responded:
        await resender.send(lambda: interaction.edit_original_response(**page.to_edit()))
    else:
        await resender.send_first(lambda: interaction.response.edit_message(**page.to_edit()))


async def _reply(interaction: Interaction, page: Page, *, privately: bool) -> int:
    message_id, _ = await send_what_passes(partial(_send_reply, interaction, privately=privately), page)
    return message_id


async def _send_reply(interaction: Interaction, page: Page, *, privately: bool) -> int:
    progress = await _begin(interaction)
    if _is_slow_to_send(page):
        await think(interaction, privately=privately)
    page = link_commands(page, interaction.client.command_ids)
    resender = progress.resender
    if not resender.has_responded:
        reply = await resender.send_first(
            lambda: interaction.response.send_message(**page.to_send(), ephemeral=privately)
        )
        return (reply and reply.message_id) or (await resender.send(interaction.original_response)).id
    placeholder, progress.placeholder = progress.placeholder, None
    if placeholder == ("private" if privately else "public"):
        return (await resender.send(lambda: interaction.edit_original_response(**page.to_edit()))).id
    if placeholder:  # a follow-up would replace the "thinking" message and get its audience, so fill that first
        await resender.send(lambda: interaction.edit_original_response(content="…"))
    sent: discord.WebhookMessage = await resender.send(
        lambda: interaction.followup.send(**page.to_send(), ephemeral=privately, wait=True)
    )
    if placeholder:
        await resender.send(interaction.delete_original_response)
    return sent.id


def _is_slow_to_send(page: Page) -> bool:
    return sum(len(upload.data) for upload in page.uploads) > QUICK_UPLOAD_BYTES


def _progress(interaction: Interaction) -> _Progress:
    if "progress" not in interaction.extras:
        interaction.extras["progress"] = _Progress()
    progress: _Progress = interaction.extras["progress"]
    return progress


async def _begin(interaction: Interaction) -> _Progress:
    progress = _progress(interaction)
    progress.started = True
    if progress.timer:
        progress.timer.cancel()
    if progress.deferral:
        await progress.deferral
    return progress


async def _defer_late(interaction: Interaction, progress: _Progress) -> None:
    with contextlib.suppress(*TRANSPORT_ERRORS):  # the handler's own answer will meet the same error, and report it
        if interaction.message:
            await progress.resender.send_first(interaction.response.defer)
        else:
            await progress.resender.send_first(lambda: interaction.response.defer(ephemeral=True, thinking=True))
            progress.placeholder = "private"
