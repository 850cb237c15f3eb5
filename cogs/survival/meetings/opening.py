"""Opening and ending meetings, and the desk's screen of them."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.survival.usecases import meetings
from bot.survival.views.gm import CharacterView, Desk, JournalEntry
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework import prose, text
from cogs.framework.controls import choice_box, option, picked, text_box, typed
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.commands import STORY, reply
from cogs.survival.controls import InGame, caller_of
from cogs.survival.desk import lines, screens
from cogs.survival.desk.layout import Layout, go
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.options import Picked

routes = DeskRoutes()


class Meet(InGame, prefix="gm.meet"):
    """Opens a meeting of those picked in the form."""


class EndMeeting(InGame, prefix="gm.meet.end"):
    """The menu that ends a meeting."""


class EndThisMeeting(InGame, prefix="gm.meet.over"):
    meeting: int


@routes.tap(Meet)
async def open_meeting_form(request: DeskRequest, control: Meet) -> None:
    people = [option(lines.plain_name(c), c.id, c.state.place) for c in (await request.look()).living]
    if not people:
        raise Refusal("Characters can meet once the game has started.")
    hint = "For anyone whose name the others do not know. One a line, like: Boris as a tall stranger"
    await request.open_form(
        control.form(
            "Open a meeting",
            choice_box("who", "Who can talk with each other?", people, most=len(people)),
            text_box("strangers", "Strangers", meetings.LONGEST_LIST, hint=hint, required=False),
        )
    )


@routes.form(Meet)
async def meet(request: DeskRequest, _: Meet) -> None:
    who = [int(character) for character in picked(request.interaction, "who")]
    await meetings.meet(request.runtime, request.caller, typed(request.interaction).get("strangers", ""), who)
    await request.go(DeskPosition(Screen.MEETINGS), "They can talk now.")


@routes.tap(EndMeeting)
async def end_meeting(request: DeskRequest, _: EndMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=int(picked(request.interaction)[0]))
    await request.stay("The meeting is over.")


@routes.tap(EndThisMeeting)
async def end_this_meeting(request: DeskRequest, control: EndThisMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=control.meeting)
    await request.stay("The meeting is over.")


@screens.draws(Screen.MEETINGS)
def meetings_screen(desk: Desk) -> Layout:
    """Show who can talk with whom, and the latest talk."""
    game, opened = desk.game.game_id, desk.meetings
    blocks = [
        "\n".join(f"💬 {', '.join(map(_member, members))}" for members in opened.values())
        or "No meeting is open. Characters can talk only in one.",
        "### The latest talk, newest first" if desk.talk else "",
        *map(_line_of_talk, reversed(desk.talk)),
        "-# **Export** has all of it." if desk.talk else "",
    ]
    options = [option(", ".join(member.name for member in members), meeting) for meeting, members in opened.items()]
    buttons = [Meet(game).button("Open a meeting", ButtonStyle.primary), go(desk, Screen.HOME, "Back")]
    return Layout("Meetings", blocks, [[EndMeeting(game).menu("End a meeting", options)], buttons])


@STORY.command(name="meet")
@app_commands.describe(characters="Separated by commas, like: Wren, Boris as a tall stranger")
@app_commands.autocomplete(characters=options.several_characters)
async def meet_command(interaction: Interaction, characters: Range[str, 1, meetings.LONGEST_LIST]) -> None:
    """Let some characters talk with each other."""
    members = await meetings.meet(interaction.client.runtime, caller_of(interaction), characters)
    await reply(interaction, f"💬 They can talk now: {', '.join(map(bold, members))}. Your desk shows what they say.")


@STORY.command()
@app_commands.describe(character="Anyone in it, if more than one is open")
@options.character
async def part(interaction: Interaction, character: Picked | None = None) -> None:
    """End a meeting."""
    members = await meetings.part(interaction.client.runtime, caller_of(interaction), character)
    await reply(interaction, f"The meeting is over: {', '.join(map(bold, members))}.")


def _member(character: CharacterView) -> str:
    return text.bold(character.name) + (
        f" (as {text.escape(character.meeting_name)})" if character.meeting_name else ""
    )


def _line_of_talk(said: JournalEntry) -> str:
    to = text.excerpt(", ".join(said.heard_by), 100)
    return f"{text.bold(said.character_name or '')} to {to}, turn {said.turn}\n{prose.quote(said.text)}"
