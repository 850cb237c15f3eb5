"""A question reaching the GM, and being answered."""

from discord import ButtonStyle

from bot.errors import Refusal
from bot.survival.rules import lengths
from bot.survival.usecases import messages
from bot.survival.views import gm
from cogs.framework import prose, text
from cogs.framework.controls import form_text, text_box, typed
from cogs.framework.page import Page
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import DUSK, as_pages, embeds, headline
from cogs.survival.messages.controls import Answer, Dismiss

routes = DeskRoutes()


@routes.renders(gm.Question)
def question(notice: gm.Question) -> list[Page]:
    asked = notice.question
    title = f"{text.escape(asked.character_name or '')} {'replies' if asked.replies_to else 'asks'}"
    blocks = [f"To {prose.excerpt(asked.replies_to, 150)}" if asked.replies_to else "", prose.quote(asked.text)]
    answer = Answer(notice.game.game_id, asked.id).button("Answer", ButtonStyle.primary)
    return as_pages(
        embeds(notice.game, title, blocks, DUSK), [[answer]], line=headline(notice.game, "a player has a question.")
    )


@routes.tap(Answer)
async def open_answer(request: DeskRequest, control: Answer) -> None:
    asked = next((question for question in (await request.look()).questions if question.id == control.question), None)
    if asked is None:
        raise Refusal("That question has been dealt with.")
    box = text_box("text", "Your answer", lengths.NARRATION)
    await request.open_form(control.form(f"Answer {asked.character_name}", form_text(prose.quote(asked.text)), box))


@routes.form(Answer)
async def answer(request: DeskRequest, control: Answer) -> None:
    await messages.answer(request.runtime, request.caller, control.question, typed(request.interaction)["text"])
    await request.stay("Your answer has been sent.")


@routes.tap(Dismiss)
async def dismiss(request: DeskRequest, control: Dismiss) -> None:
    await messages.answer(request.runtime, request.caller, control.question, "")
    await request.stay()
