"""A question reaching the GM, and being answered."""

from discord import ButtonStyle

from bot.errors import Refusal
from bot.language import Text, _
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.usecases import messages
from bot.survival.views import gm
from bot.survival.views.gm import Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import form_text, text_box, typed
from cogs.framework.page import Page
from cogs.survival.controls import InGame
from cogs.survival.desk import screens
from cogs.survival.desk.layout import Layout, go
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import DUSK, as_pages, embeds, headline
from cogs.survival.sentences import sentence

routes = DeskRoutes()


class AnswerQuestion(InGame, prefix="gm.answer"):
    question: int


class Dismiss(InGame, prefix="gm.dismiss"):
    question: int


@routes.renders(gm.Question)
def question(notice: gm.Question) -> list[Page]:
    asked = notice.question
    name, whisper = text.escape(asked.character_name or ""), prose.excerpt(asked.replies_to, 150)
    title = _("{name} replies", name=name) if asked.replies_to else _("{name} asks", name=name)
    # For translators: Under "… replies". {whisper} is the start of what the GM wrote to them.
    blocks = [_("To {whisper}", whisper=whisper) if asked.replies_to else "", prose.quote(asked.text)]
    answer = AnswerQuestion(notice.game.game_id, asked.id).button(_("Answer"), ButtonStyle.primary)
    return as_pages(
        embeds(notice.game, title, blocks, DUSK), [[answer]], line=headline(notice.game, _("a player has a question."))
    )


@routes.tap(AnswerQuestion)
async def open_answer(request: DeskRequest, control: AnswerQuestion) -> None:
    asked = next((question for question in (await request.look()).questions if question.id == control.question), None)
    if asked is None:
        raise Refusal("That question has been dealt with.")
    box = text_box("text", _("Your answer"), lengths.NARRATION)
    # For translators: At most 45 characters. The title of the form in which the GM answers this character.
    title = Text("Answer {name}", name=asked.character_name or "")
    await request.open_form(control.form(title, form_text(prose.quote(asked.text)), box))


@routes.form(AnswerQuestion)
async def answer(request: DeskRequest, control: AnswerQuestion) -> None:
    await messages.answer(request.runtime, request.caller, control.question, typed(request.interaction)["text"])
    await request.stay(_("Your answer has been sent."))


@routes.tap(Dismiss)
async def dismiss(request: DeskRequest, control: Dismiss) -> None:
    await messages.answer(request.runtime, request.caller, control.question, "")
    await request.stay()


@screens.draws(Screen.QUESTIONS)
def questions(desk: Desk) -> Layout:
    asked = desk.questions[0]
    game, who = desk.game.game_id, text.bold(asked.character_name or "")
    buttons = [Dismiss(game, asked.id).button(_("Dismiss")), go(desk, Screen.HOME, _("Back"))]
    if asked.kind is JournalKind.REPORT:
        blocks = [_("The player of {name} may have posted their sheet:", name=who), asked.text]  # a link
        blocks += [text.escape(sentence(asked.fact))] if asked.fact else []
    else:
        title = (
            _("{name} asked on turn {turn}:", name=who, turn=asked.turn)
            if asked.turn
            else _("{name} asked in the lobby:", name=who)
        )
        blocks = [title, prose.quote(asked.text)]
        if asked.replies_to:
            blocks.append(_("-# In reply to {whisper}", whisper=prose.excerpt(asked.replies_to, 150)))
        buttons.insert(0, AnswerQuestion(game, asked.id).button(_("Answer"), ButtonStyle.primary))
    return Layout(_("Question 1 of {number}", number=len(desk.questions)), blocks, [buttons])
