"""Opening and ending meetings, and the desk's screen of them."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import _
from bot.survival.rules import lengths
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
    # For translators: At most 100 characters. Keep the word "as" in the example, since the bot reads it.
    hint = _("For anyone whose name the others do not know. One a line, like: Boris as a tall stranger")
    await request.open_form(
        control.form(
            _("Open a meeting"),
            choice_box("who", _("Who can talk with each other?"), people, most=len(people)),
            text_box("strangers", _("Strangers"), lengths.LIST_OF_CHARACTERS, hint=hint, required=False),
        )
    )


@routes.form(Meet)
async def meet(request: DeskRequest, _control: Meet) -> None:
    who = [int(character) for character in picked(request.interaction, "who")]
    await meetings.meet(request.runtime, request.caller, typed(request.interaction).get("strangers", ""), who)
    await request.go(DeskPosition(Screen.MEETINGS), _("They can talk now."))


@routes.tap(EndMeeting)
async def end_meeting(request: DeskRequest, _control: EndMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=int(picked(request.interaction)[0]))
    await request.stay(_("The meeting is over."))


@routes.tap(EndThisMeeting)
async def end_this_meeting(request: DeskRequest, control: EndThisMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=control.meeting)
    await request.stay(_("The meeting is over."))


@screens.draws(Screen.MEETINGS)
def meetings_screen(desk: Desk) -> Layout:
    """Show who can talk with whom, and the latest talk."""
    game, opened = desk.game.game_id, desk.meetings
    blocks = [
        "\n".join(f"💬 {', '.join(map(_member, members))}" for members in opened.values())
        or _("No meeting is open. Characters can talk only in one."),
        _("### The latest talk, newest first") if desk.talk else "",
        *map(_line_of_talk, reversed(desk.talk)),
        _("-# **Export** has all of it.") if desk.talk else "",
    ]
    options = [option(", ".join(member.name for member in members), meeting) for meeting, members in opened.items()]
    buttons = [Meet(game).button(_("Open a meeting"), ButtonStyle.primary), go(desk, Screen.HOME, _("Back"))]
    return Layout(_("Meetings"), blocks, [[EndMeeting(game).menu(_("End a meeting"), options)], buttons])


@STORY.command(name="meet")
@app_commands.describe(characters="Separated by commas, like: Wren, Boris as a tall stranger")
@app_commands.autocomplete(characters=options.several_characters)
async def meet_command(interaction: Interaction, characters: Range[str, 1, lengths.LIST_OF_CHARACTERS]) -> None:
    """Let some characters talk with each other."""
    members = await meetings.meet(interaction.client.runtime, caller_of(interaction), characters)
    names = ", ".join(map(bold, members))
    await reply(interaction, _("💬 They can talk now: {names}. Your desk shows what they say.", names=names))


@STORY.command()
@app_commands.describe(character="Anyone in it, if more than one is open")
@options.character
async def part(interaction: Interaction, character: Picked | None = None) -> None:
    """End a meeting."""
    members = await meetings.part(interaction.client.runtime, caller_of(interaction), character)
    await reply(interaction, _("The meeting is over: {names}.", names=", ".join(map(bold, members))))


def _member(character: CharacterView) -> str:
    name, known_as = bold(character.name), text.escape(character.meeting_name)
    return _("{name} (as {known_as})", name=name, known_as=known_as) if known_as else name


def _line_of_talk(said: JournalEntry) -> str:
    speaker, listeners = bold(said.character_name or ""), text.excerpt(", ".join(said.heard_by), 100)
    title = _("{speaker} to {listeners}, turn {turn}", speaker=speaker, listeners=listeners, turn=said.turn)
    return f"{title}\n{prose.quote(said.text)}"
