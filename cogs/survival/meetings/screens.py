from discord import ButtonStyle

from bot.survival.views.gm import CharacterView, Desk, JournalEntry
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.survival.desk.layout import Layout, go
from cogs.survival.meetings.controls import EndMeeting, Meet


def meetings(desk: Desk) -> Layout:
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


def _member(character: CharacterView) -> str:
    return text.bold(character.name) + (
        f" (as {text.escape(character.meeting_name)})" if character.meeting_name else ""
    )


def _line_of_talk(said: JournalEntry) -> str:
    to = text.excerpt(", ".join(said.heard_by), 100)
    return f"{text.bold(said.character_name or '')} to {to}, turn {said.turn}\n{prose.quote(said.text)}"
