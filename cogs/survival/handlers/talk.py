"""A player's words besides actions: talk in a meeting, questions, and replies to whispers."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.usecases import meetings
from bot.survival.usecases.gm import messages
from bot.survival.usecases.player import actions, queries
from bot.survival.views.caller import Caller
from bot.survival.views.player import Said, Whisper
from bot.survival.views.public import Announcement
from cogs.framework import respond, text
from cogs.framework.controls import form_text, picked, text_box, typed
from cogs.framework.feature import Routes
from cogs.framework.page import Page, Upload
from cogs.survival.controls import Ask, Say, SayHeld, ShowPicture, caller_of
from cogs.survival.render import player, public
from cogs.survival.render.frame import FOREST, as_pages, headline, told

routes = Routes()


async def say(interaction: Interaction, caller: Caller, line: str, meeting: int | None = None) -> None:
    """Speak, and show the line back, since a form or a command leaves no copy of it."""
    said = await meetings.say(interaction.client.runtime, caller, line, meeting)
    await respond.private(interaction, *_said(said))


async def ask(interaction: Interaction, caller: Caller, question: str, whisper: int | None = None) -> None:
    """Pass a question to the GM, and show it back."""
    game = await actions.ask_question(interaction.client.runtime, caller, question, whisper)
    line = f"Sent to the GM of {text.bold(game.name)}. It does not use up your turn."
    await respond.private(interaction, *as_pages(told("You wrote", question, FOREST), line=line))


@routes.on(Say)
async def open_say_form(interaction: Interaction, control: Say) -> None:
    """Open the form for the meeting that the character is in now, and say who will hear."""
    game_id, meeting, has_chronicle = await meetings.present_meeting(
        interaction.client.runtime, caller_of(interaction, control)
    )
    hint = f"It does not use up your turn. The GM reads it{', and the chronicle may tell it' if has_chronicle else ''}."
    box = text_box("text", "What do you say?", lengths.TALK, hint=hint)
    await respond.form(interaction, Say(game_id, meeting.id).form("Say", form_text(player.meeting_line(meeting)), box))


@routes.submitted(Say)
async def submit_say_form(interaction: Interaction, control: Say) -> None:
    """Speak, in the meeting for which the form was opened."""
    await say(interaction, caller_of(interaction, control), typed(interaction)["text"], control.meeting)


@routes.on(SayHeld)
async def say_held(interaction: Interaction, control: SayHeld) -> None:
    """Say an echoed DM."""
    caller = caller_of(interaction, control)
    said = await actions.say_held(interaction.client.runtime, caller, control.message, control.meeting)
    await respond.screen(interaction, _said(said)[-1])


@routes.on(Ask)
async def open_question_form(interaction: Interaction, control: Ask) -> None:
    """Ask what to tell the GM."""
    box = text_box("text", "To the GM", lengths.ACTION, hint="This is not an action, and does not use up your turn.")
    await respond.form(interaction, control.form("Reply" if control.whisper else "Ask the GM", box))


@routes.submitted(Ask)
async def submit_question_form(interaction: Interaction, control: Ask) -> None:
    """Send it."""
    await ask(interaction, caller_of(interaction, control), typed(interaction)["text"], control.whisper)


@routes.on(ShowPicture)
async def show_picture(interaction: Interaction, control: ShowPicture) -> None:
    """Show a whispered picture again."""
    entry_id = int(picked(interaction)[0])
    picture = await queries.picture(interaction.client.runtime, caller_of(interaction, control), entry_id)
    await respond.private(interaction, Page("From the GM:", uploads=[Upload("picture.png", picture)]))


@routes.prepares(Whisper)
async def whisper_with_picture(runtime: Runtime, notice: Whisper) -> list[Page]:
    """Fetch a whisper's picture, which is stored once rather than in the queue."""
    has_picture = notice.entry_id and notice.has_picture
    return player.whisper(notice, await messages.picture_of(runtime, notice.entry_id or 0) if has_picture else None)


@routes.prepares(Announcement)
async def announcement_with_picture(runtime: Runtime, notice: Announcement) -> list[Page]:
    """Fetch an announcement's picture."""
    return public.announcement(
        notice, await messages.picture_of(runtime, notice.picture_id) if notice.picture_id else None
    )


def _said(said: Said) -> list[Page]:
    pages = told(f"💬 You say, to {', '.join(said.meeting.others)}", said.text, FOREST)
    return as_pages(
        pages,
        [[Say(said.game.game_id).button("Say", ButtonStyle.primary)]],
        line=headline(said.game, "they have heard you."),
    )
