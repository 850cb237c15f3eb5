"""Writing a role-play post."""

from bot.app.client import Interaction
from bot.endurance.usecases import queries, runs
from cogs.endurance.controls import PostForm, WritePost
from cogs.endurance.handlers import asking
from cogs.endurance.render import card_pages, run_pages
from cogs.framework import controls, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page

routes = Routes()


async def open_form(interaction: Interaction, which: int | str | None, *, on_card: bool) -> None:
    """Open the form for one of the caller's runs."""
    details, numbers = await queries.before_posting(interaction.client.runtime, asking.caller(interaction), which)
    await respond.form(interaction, run_pages.post_form(details, numbers, on_card=on_card))


@routes.on(WritePost)
async def write_post(interaction: Interaction, control: WritePost) -> None:
    """Open the form from a button."""
    await open_form(interaction, control.run, on_card=control.on_card)


@routes.on(PostForm)
async def publish(interaction: Interaction, control: PostForm) -> None:
    """Publish the post, and show what is still owed."""
    number = next(map(int, controls.picked(interaction, "roll")), control.roll)
    words = controls.typed(interaction).get("text", "")
    card = await runs.write_post(interaction.client.runtime, asking.caller(interaction), control.run, number, words)
    if control.on_card:
        await respond.update(interaction, card_pages.card(card))
        return
    owed = f"{text.bold(card.kin)} owes {text.count(len(card.owed), 'more post') if card.owed else 'no more'}."
    another = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    await respond.screen(interaction, Page(f"Your post for roll {number} is saved. {owed}", rows=[another]))
