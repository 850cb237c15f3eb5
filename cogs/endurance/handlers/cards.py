"""Shows a move on a run's card. A risk or a finish is a new message instead, and a risk carries the card on."""

from dataclasses import replace

from bot.app.client import Interaction
from bot.endurance.rules.race import Move
from bot.endurance.usecases import moves
from bot.endurance.usecases.moves import MoveResult
from cogs.endurance.render import card_pages
from cogs.framework import respond
from cogs.framework.page import Page
from cogs.workers import answer_posts_of


async def show_move(interaction: Interaction, move: Move, result: MoveResult) -> None:
    """Answer a move that was made by button or by command."""
    card, answer_posts = result.card, answer_posts_of(interaction.client)
    if result.acted and (posts := moves.posts_after(move, card)):
        carried_on = [] if card.run.ended else [card_pages.card(card, with_last_roll=False)]
        if await answer_posts.post(interaction, posts, *carried_on):
            if interaction.message:
                await answer_posts.refresh(interaction.message, _in_place(interaction, card_pages.card(card)))
            return
    if interaction.message:
        await update(interaction, card_pages.card(card))
    else:
        await respond.public(interaction, card_pages.card(card))


async def update(interaction: Interaction, page: Page) -> None:
    """Turn the card whose button was pressed into this one."""
    await respond.update(interaction, _in_place(interaction, page))


def _in_place(interaction: Interaction, page: Page) -> Page:
    """Keep the risk's post, if the card is below one."""
    above = interaction.message.embeds[: -len(page.embeds)] if interaction.message else []
    return replace(page, embeds=[*above, *page.embeds]) if above else page
