"""Answers to interactions: on time, and never more public than was meant.

Discord wants a first response within three seconds, and a deferral fixes who sees what follows it. Every answer goes
through here, so that a handler only has to say who may see it.
"""

import asyncio
import contextlib
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import discord
from discord import InteractionResponseType
from discord.http import Route
from discord.webhook.async_ import async_context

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
    resender: Resender = field(default_factory=lambda: Resender(async_context.get()))
    started: bool = False
    timer: asyncio.TimerHandle | None = None
    deferral: asyncio.Task[None] | None = None
    placeholder: Literal["private", "public"] | None = None
    """Who can see the "thinking" message that is waiting to be filled."""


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
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=privately, thinking=True)
        progress.placeholder = "private" if privately else "public"


async def public(interaction: Interaction, page: Page) -> int:
    """Reply for the whole channel to see, and return the message's id."""
    return await _reply(interaction, page, privately=False)


async def first(interaction: Interaction, page: Page) -> int | None:
    """Reply for the whole channel to see if that can be the first response, and then return the message's id."""
    await _begin(interaction)
    return None if interaction.response.is_done() else await public(interaction, page)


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
    await _begin(interaction)
    if interaction.response.is_done():
        raise Refusal("The form took too long to open. Please try again.")
    # A phone refills a form with what was last typed under its id, even if the form now holds other text.
    modal.custom_id += f"{OPENED_BY}{interaction.id:x}"
    await interaction.response.send_modal(modal)


async def _update(interaction: Interaction, page: Page) -> None:
    await _begin(interaction)
    page = link_commands(page, interaction.client.command_ids)
    if _is_slow_to_send(page) and not interaction.response.is_done():
        await interaction.response.defer()
    if interaction.response.is_done():
        await interaction.edit_original_response(**page.to_edit())
    elif page.uploads:
        await interaction.response.edit_message(**page.to_edit())
    else:
        await _respond_directly(interaction, InteractionResponseType.message_update, page.to_json())


async def _reply(interaction: Interaction, page: Page, *, privately: bool) -> int:
    message_id, _ = await send_what_passes(partial(_send_reply, interaction, privately=privately), page)
    return message_id


async def _send_reply(interaction: Interaction, page: Page, *, privately: bool) -> int:
    progress = await _begin(interaction)
    if _is_slow_to_send(page):
        await think(interaction, privately=privately)
    page = link_commands(page, interaction.client.command_ids)
    if not (interaction.response.is_done() or privately or page.uploads):
        kind = InteractionResponseType.channel_message
        echo = await _respond_directly(interaction, kind, page.to_json(), with_response="1")
        return int(echo["interaction"].get("response_message_id") or (await interaction.original_response()).id)
    if not interaction.response.is_done():
        response = await interaction.response.send_message(**page.to_send(), ephemeral=privately)
        return response.message_id or (await interaction.original_response()).id
    placeholder, progress.placeholder = progress.placeholder, None
    if placeholder == ("private" if privately else "public"):
        return (await interaction.edit_original_response(**page.to_edit())).id
    if placeholder:  # a follow-up would fill it and take on its audience, unless it is filled first
        await interaction.edit_original_response(content="…")
    sent: discord.WebhookMessage = await interaction.followup.send(**page.to_send(), ephemeral=privately, wait=True)
    if placeholder:
        await interaction.delete_original_response()
    return sent.id


async def _respond_directly(
    interaction: Interaction, kind: InteractionResponseType, message: dict[str, Any], **params: str
) -> Any:
    """Give the first response without building discord.py's objects around it. Every race click comes this way.

    For a card it takes 0.035 ms of CPU, and `edit_message` 0.086, without the request itself.
    """
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": kind.value, "data": message}
    echo = await async_context.get().request(route, interaction._session, payload=payload, params=params)
    interaction.response._response_type = kind
    return echo


def _is_slow_to_send(page: Page) -> bool:
    return sum(len(upload.data) for upload in page.uploads) > QUICK_UPLOAD_BYTES


def _progress(interaction: Interaction) -> _Progress:
    progress: _Progress = interaction.extras.setdefault("progress", _Progress())
    return progress


async def _begin(interaction: Interaction) -> _Progress:
    progress = _progress(interaction)
    async_context.set(progress.resender)
    progress.started = True
    if progress.timer:
        progress.timer.cancel()
    if progress.deferral:
        await progress.deferral
    return progress


async def _defer_late(interaction: Interaction, progress: _Progress) -> None:
    async_context.set(progress.resender)
    with contextlib.suppress(*TRANSPORT_ERRORS):  # the handler's own answer will meet the same error, and report it
        if interaction.message:
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
            progress.placeholder = "private"
