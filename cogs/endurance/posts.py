"""Writing a role-play post."""

from bot.client import Interaction
from bot.endurance import queries, runs
from cogs.endurance import asking, render_card, render_run
from cogs.endurance.controls import PostForm, WritePost
from cogs.feature import Routes
from cogs.ui import controls, respond, text
from cogs.ui.page import Page

routes = Routes()


async def open_form(interaction: Interaction, which: int | str | None, *, on_card: bool) -> None:
    """Open the form for one of the caller's runs."""
    story, numbers = await queries.before_posting(interaction.client.runtime, asking.caller(interaction), which)
    await respond.form(interaction, render_run.post_form(story, numbers, on_card=on_card))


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
        await respond.update(interaction, render_card.card(card))
        return
    owed = f"{text.bold(card.kin)} owes {text.count(len(card.owed), 'more post') if card.owed else 'no more'}."
    another = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    await respond.screen(interaction, Page(f"Your post for roll {number} is saved. {owed}", rows=[another]))
