"""The screens of the story's state: the whole world, the notes on places, and the meetings."""

from discord import ButtonStyle

from bot.survival.rules import conditions
from bot.survival.rules.progress import Status
from bot.survival.views.gm import CharacterView, Desk, JournalEntry
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import MENU_OPTIONS
from cogs.survival.desk import lines
from cogs.survival.desk.screens.layout import Layout, character_menu, go, place_heading
from cogs.survival.desk_controls import EndMeeting, Meet, NotePlace, OpenPlace
from cogs.survival.render import wording


def situation(desk: Desk) -> Layout:
    """Show everyone by place, with what they carry, their conditions, and the notes and reminders."""
    game = desk.game.game_id
    cast = [character for character in desk.characters if character.sheet and character.status is not Status.DEAD]
    occupied = {character.state.place for character in cast}
    blocks = [lines.due_this_turn(desk)]
    for name in sorted([*desk.place_names, ""], key=lambda name: name not in occupied):
        here = [_in_the_world(desk, character) for character in cast if character.state.place == name]
        notes = desk.notes_on(name)
        if here or notes:
            written = [*here, *([lines.place_notes(desk, notes)] if notes else [])]
            blocks += [f"{place_heading(name)}\n{written[0]}", *written[1:]]
    dead = [character for character in desk.characters if character.status is Status.DEAD]
    blocks.append(f"💀 {lines.names(dead)}" if dead else "")
    if any(character.now.state and desk.next_roll > desk.game.turn for character in cast):
        blocks.append("-# Your drafts for this turn show here once you publish.")
    buttons = [
        NotePlace(game).button("Note a place"),
        *([go(desk, Screen.PLACES, "Edit notes")] if desk.places else []),
        *([go(desk, Screen.MEETINGS, "Meetings")] if desk.phase.running else []),
        go(desk, Screen.HOME, "Back"),
    ]
    menu = character_menu(desk, Screen.CHARACTER, "Open a character", desk.characters)
    return Layout(f"Situation on turn {desk.game.turn}" if desk.game.turn else "Situation", blocks, [menu, buttons])


def places(desk: Desk) -> Layout:
    """Offer every place that has notes. A menu holds 25."""
    game = desk.game.game_id
    options = [option(each.name, each.id, prose.plain(each.notes, 100)) for each in desk.places]
    groups = [options[start : start + MENU_OPTIONS] for start in range(0, len(options), MENU_OPTIONS)]
    menus = [
        [OpenPlace(game, number).menu(f"From {group[0].label}" if groups[1:] else "Open a place", group)]
        for number, group in enumerate(groups)
    ]
    blocks = [f"You have notes on {text.count(len(options), 'place')}. Only a GM ever sees them."]
    return Layout("Notes on places", blocks, [*menus, [go(desk, Screen.SITUATION, "Back")]])


def place(desk: Desk) -> Layout:
    """Show the notes on one place."""
    notes = next(each for each in desk.places if each.id == desk.position.place_id)
    here = desk.present_at(notes.name)
    blocks = [f"👥 {lines.names(here)}" if here else "", lines.place_notes(desk, notes)]
    buttons = [
        NotePlace(desk.game.game_id, notes.id).button("Edit", ButtonStyle.primary),
        go(desk, Screen.SITUATION, "Back"),
    ]
    return Layout(text.escape(notes.name), blocks, [buttons])


def meetings(desk: Desk) -> Layout:
    """Show who can talk with whom, and the latest talk."""
    game = desk.game.game_id
    opened: dict[int, list[CharacterView]] = {}
    for character in desk.living:
        if character.meeting:
            opened.setdefault(character.meeting, []).append(character)
    blocks = [
        "\n".join(f"💬 {', '.join(map(_member, members))}" for members in opened.values())
        or "No meeting is open. Characters can talk only in one.",
        "### The latest talk, newest first" if desk.talk else "",
        *map(_line_of_talk, reversed(desk.talk)),
        "-# **Export** has all of it." if desk.talk else "",
    ]
    options = [option(", ".join(member.name for member in members), meeting) for meeting, members in opened.items()]
    buttons = [Meet(game).button("Open a meeting", ButtonStyle.primary), go(desk, Screen.HOME, "Back")]
    return Layout("Meetings", blocks, [[EndMeeting(game).menu("End a meeting", options)] if options else [], buttons])


def _in_the_world(desk: Desk, character: CharacterView) -> str:
    state, turn = character.state, desk.game.turn or 1
    carrying = character.sheet.gift if character.sheet and state.carrying is None else state.carrying or "nothing"
    listed = "; ".join(conditions.write(condition, turn) for condition in state.conditions)
    written = [
        lines.name(character) + (" · 💬 in a meeting" if character.meeting else ""),
        f"🎒 {text.escape(wording.one_line(carrying))}",
        f"🩹 {text.escape(listed)}" if listed else "",
        f"📝 {prose.excerpt(character.note, 200)}" if character.note else "",
        lines.fate(character),
    ]
    return "\n".join(filter(None, written))


def _member(character: CharacterView) -> str:
    return text.bold(character.name) + (
        f" (as {text.escape(character.meeting_name)})" if character.meeting_name else ""
    )


def _line_of_talk(said: JournalEntry) -> str:
    to = text.excerpt(", ".join(said.heard_by), 100)
    return f"{text.bold(said.character_name or '')} to {to}, turn {said.turn}\n{prose.quote(said.text)}"
