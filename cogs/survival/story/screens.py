"""The screens of the story's state: the whole world, and the notes on places."""

from dataclasses import replace

from discord import ButtonStyle

from bot.language import _, plural
from bot.survival.rules.progress import Status
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import MENU_OPTIONS
from cogs.survival import wording
from cogs.survival.desk import lines, screens
from cogs.survival.desk.layout import Layout, character_menu, go, place_heading
from cogs.survival.story.controls import NotePlace, OpenPlace


@screens.draws(Screen.SITUATION)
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
        blocks.append(_("-# Your drafts for this turn show here once you publish."))
    buttons = [
        NotePlace(game).button(_("Note a place")),
        *([go(desk, Screen.PLACES, _("Edit notes"))] if desk.places else []),
        *([go(desk, Screen.MEETINGS, _("Meetings"))] if desk.phase.running else []),
        go(desk, Screen.HOME, _("Back")),
    ]
    menu = character_menu(desk, Screen.CHARACTER, _("Open a character"), desk.characters)
    return Layout(
        _("Situation on turn {turn}", turn=desk.game.turn) if desk.game.turn else _("Situation"),
        blocks,
        [menu, buttons],
    )


@screens.draws(Screen.PLACES)
def places(desk: Desk) -> Layout:
    """Offer every place that has notes, in as many menus of 25 as that takes."""
    game = desk.game.game_id
    options = [option(each.name, each.id, prose.plain(each.notes, 100)) for each in desk.places]
    groups = [options[start : start + MENU_OPTIONS] for start in range(0, len(options), MENU_OPTIONS)]
    menus = []
    for number, group in enumerate(groups):
        # For translators: Names one of several menus of places by the first place in it.
        title = _("From {place}", place=group[0].label) if groups[1:] else _("Open a place")
        menus.append([OpenPlace(game, number).menu(title, group)])
    blocks = [
        plural(
            "You have notes on {count} place. Only a GM ever sees them.",
            "You have notes on {count} places. Only a GM ever sees them.",
            len(options),
        )
    ]
    return Layout(_("Notes on places"), blocks, [*menus, [go(desk, Screen.SITUATION, _("Back"))]])


@screens.draws(Screen.PLACE)
def place(desk: Desk) -> Layout:
    notes = next(each for each in desk.places if each.id == desk.position.place_id)
    here = desk.present_at(notes.name)
    blocks = [f"👥 {lines.names(here)}" if here else "", lines.place_notes(desk, notes)]
    buttons = [
        NotePlace(desk.game.game_id, notes.id).button(_("Edit"), ButtonStyle.primary),
        go(desk, Screen.SITUATION, _("Back")),
    ]
    return Layout(text.escape(notes.name), blocks, [buttons])


def _in_the_world(desk: Desk, character: CharacterView) -> str:
    state = character.state.for_gm(character.sheet.gift if character.sheet else "", desk.game.turn or 1)
    written = [
        " · ".join([lines.name(character), _("💬 in a meeting")]) if character.meeting else lines.name(character),
        wording.state(replace(state, place="")),
        f"📝 {prose.excerpt(character.note, 200)}" if character.note else "",
        lines.coming_death(character),
    ]
    return "\n".join(filter(None, written))
