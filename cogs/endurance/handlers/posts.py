"""Writing and editing a role-play post in the form."""

from bot.app.client import Interaction
from bot.endurance.usecases import posts, queries
from bot.errors import Refusal
from cogs.endurance.controls import EditPost, PostForm, WritePost
from cogs.endurance.handlers import asking, cards, illustrated
from cogs.endurance.render import card_pages, post_pages
from cogs.framework import controls, respond
from cogs.framework.feature import Routes

routes = Routes()


async def open_form(interaction: Interaction, which: int | str | None, *, on_card: bool) -> None:
    """Open the form for one of the caller's runs."""
    details, numbers = await queries.before_posting(interaction.client.runtime, asking.caller(interaction), which)
    await respond.form(interaction, post_pages.post_form(details, numbers, on_card=on_card))


@routes.on(WritePost)
async def write_post(interaction: Interaction, control: WritePost) -> None:
    """Open the form from a button."""
    await open_form(interaction, control.run, on_card=control.on_card)


@routes.on(PostForm)
async def publish(interaction: Interaction, control: PostForm) -> None:
    """Publish the post, and show what is still owed."""
    number = next(map(int, controls.picked(interaction, "roll")), control.roll)
    words = controls.typed(interaction).get("text", "")
    card = await posts.write_post(interaction.client.runtime, asking.caller(interaction), control.run, number, words)
    if control.on_card:
        await cards.update(interaction, card_pages.card(card))
    if card.run.ended or not control.on_card:
        await respond.screen(interaction, post_pages.saved(card, number))
    await cards.follow_post(interaction, card)


@routes.on(EditPost)
async def open_for_editing(interaction: Interaction, control: EditPost) -> None:
    """Open a post's words in the form."""
    runtime, caller = interaction.client.runtime, asking.caller(interaction)
    await respond.form(
        interaction, post_pages.edit_form(await posts.before_editing(runtime, caller, control.run, control.roll))
    )


@routes.submitted(EditPost)
async def edit(interaction: Interaction, control: EditPost) -> None:
    """Change the post where it stands."""
    runtime, words = interaction.client.runtime, controls.typed(interaction).get("text", "")
    if not post_pages.fits_one_message(words):
        raise Refusal("With so many loose symbols, that no longer fits in one message. Shorten it.")
    written = await posts.edit(runtime, asking.caller(interaction), control.run, control.roll, words)
    [page] = await illustrated.post(runtime, written)
    await respond.update(interaction, page)
