"""Handing a game over from the desk."""

from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.errors import Refusal
from bot.language import _
from bot.survival.usecases.hosting import handover
from bot.survival.views import gm
from bot.survival.views.caller import Person
from cogs.framework import respond, text
from cogs.framework.controls import picked_person
from cogs.framework.page import Page
from cogs.survival.controls import InGame
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import DUSK, as_pages, embeds, headline

routes = DeskRoutes()


class HandOver(InGame, prefix="gm.handover"):
    """Hands the game to the person picked in the form."""


class AnswerHandover(InGame, prefix="gm.consent"):
    heir: int
    agree: bool
    confirmed: bool = False


@routes.renders(gm.HandoverAsked)
def handover_asked(notice: gm.HandoverAsked) -> list[Page]:
    blocks = [
        _(
            "An admin asks you to hand this game to {name}, who would then see every secret.",
            name=text.bold(notice.heir_name),
        ),
        _(
            "If you do not answer, it happens {time}, or later by any time that I am offline.",
            time=text.when(notice.happens_at),
        ),
    ]
    buttons = [
        AnswerHandover(notice.game.game_id, notice.heir_id, agree=True).button(_("Hand it over"), ButtonStyle.danger),
        AnswerHandover(notice.game.game_id, notice.heir_id, agree=False).button(_("Stay as GM")),
    ]
    # For translators: This follows the game's name and a colon.
    line = headline(notice.game, _("an admin has a request."))
    return as_pages(embeds(notice.game, _("Hand over?"), blocks, DUSK), [buttons], line=line)


@routes.tap(HandOver)
async def open_handover(request: DeskRequest, control: HandOver) -> None:
    await request.look()
    if request.interaction.guild_id is None:  # in a DM, Discord's menu of people holds only the two who are in it
        raise Refusal("To pick the new GM, press GM desk on the board in the game's channel, and hand over from there.")
    people = discord.ui.UserSelect[discord.ui.Modal](custom_id="gm", required=True)
    # For translators: At most 100 characters.
    hint = _("They will see every secret, and you will no longer.")
    box = discord.ui.Label(text=_("New GM"), description=hint, component=people)
    await request.open_form(control.form(_("Hand over"), box))


@routes.form(HandOver)
async def hand_over(request: DeskRequest, _control: HandOver) -> None:
    next_gm = Person(*picked_person(request.interaction, "gm"))
    await handover.hand_over(request.runtime, request.caller, next_gm)
    await respond.screen(
        request.interaction, Page(_("{name} is now the GM. Thank you for running it.", name=text.bold(next_gm.name)))
    )


@routes.tap(AnswerHandover)
async def answer_handover(request: DeskRequest, control: AnswerHandover) -> None:
    """Give or withhold consent. Giving it shows someone every secret, so that is asked twice."""
    if control.agree and not control.confirmed:
        question = _("Hand the game over? The new GM sees every secret, and you no longer do.")
        await request.ask_first(question, replace(control, confirmed=True), _("Confirm handover"))
        return
    await handover.answer_transfer(request.runtime, request.caller, control.heir, agree=control.agree)
    if control.agree:
        await respond.screen(request.interaction, Page(_("The game is handed over. Thank you for running it.")))
    else:
        await request.stay(_("You stay on as the GM."))
