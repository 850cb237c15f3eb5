"""Shows a move on a run's card. A risk or a finish is a new message instead, and a risk carries the card on."""

import contextlib
from dataclasses import replace

import discord

from bot.app.client import Interaction
from bot.endurance.rules.race import Move
from bot.endurance.usecases import moves
from bot.endurance.usecases.moves import MoveResult
from bot.endurance.views.run import Card
from cogs.endurance.handlers import shown_cards
from cogs.endurance.render import card_pages
from cogs.framework import respond
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.framework.page import Page
from cogs.workers import answer_posts_of


async def show_move(interaction: Interaction, move: Move, result: MoveResult) -> None:
    """Answer a move that was made by button or by command."""
    card, answer_posts = result.card, answer_posts_of(interaction.client)
    if interaction.message:
        shown_cards.note(interaction, card.id, interaction.message.id)
    if result.acted and (posts := moves.posts_after(move, card)):
        carried_on = [] if card.run.ended else [card_pages.card(card, with_last_roll=False)]
        if message_id := await answer_posts.post(interaction, posts, *carried_on):
            if carried_on:
                shown_cards.note(interaction, card.id, message_id)
            if interaction.message:
                await answer_posts.refresh(interaction.message, _in_place(interaction.message, card_pages.card(card)))
            return
    if interaction.message:
        await update(interaction, card_pages.card(card))
    else:
        await post(interaction, card)


async def post(interaction: Interaction, card: Card) -> None:
    """Answer with a new copy of a card."""
    shown_cards.note(interaction, card.id, await respond.public(interaction, card_pages.card(card)))


async def follow_post(interaction: Interaction, card: Card) -> None:
    """Correct the posts owed on a run's other cards. In a rush, only the one that was last used is worth an edit."""
    bot, answered = interaction.client, interaction.message and interaction.message.id
    for age, (channel_id, message_id) in enumerate(shown_cards.of(interaction, card.id)):
        if message_id != answered and (age == 0 or bot.pacer.is_quiet):
            with contextlib.suppress(*TRANSPORT_ERRORS):
                message = await bot.get_partial_messageable(channel_id).fetch_message(message_id)
                await message.edit(**_in_place(message, card_pages.card(card)).to_edit())


async def update(interaction: Interaction, page: Page) -> None:
    """Turn the card whose button was pressed into this one."""
    await respond.update(interaction, _in_place(interaction.message, page))


def _in_place(message: discord.Message | None, page: Page) -> Page:
    """Keep the risk's post, if the card is below one."""
    above = message.embeds[: -len(page.embeds)] if message else []
    return replace(page, embeds=[*above, *page.embeds]) if above else page
