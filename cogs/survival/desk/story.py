"""Keeping the story from the desk: a character's state, the notes on a place, and meetings."""

from dataclasses import replace

from bot import limits
from bot.app.client import Interaction
from bot.errors import Refusal
from bot.survival.rules import conditions, lengths
from bot.survival.rules.drafts import version
from bot.survival.rules.state import TypedState
from bot.survival.usecases import meetings
from bot.survival.usecases.gm import story
from bot.survival.views.gm import CharacterView
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework import text
from cogs.framework.controls import FormItem, choice_box, option, picked, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import EndMeeting, Meet, NotePlace, OpenPlace, Track

routes = DeskRoutes()


@routes.tap(Track)
async def open_state(visit: Visit, control: Track) -> None:
    """Open a character's state."""
    desk, character = await visit.look_at(control.character)
    shown = replace(control, version=version(desk.next_roll, character.next_state, character.unread_conditions))
    await visit.open_form(shown.form(f"State: {character.name}", *state_boxes(character, desk.next_roll)))


@routes.form(Track)
async def track(visit: Visit, control: Track) -> None:
    """Keep it."""
    state = typed_state(visit.interaction)
    await story.track(visit.runtime, visit.caller, control.character, state, form=control.version)
    await visit.go_to_character(control.character)


@routes.tap(OpenPlace)
async def open_place(visit: Visit, _: OpenPlace) -> None:
    """Show the notes on the place picked."""
    await visit.go(DeskPosition(Screen.PLACE, place_id=int(picked(visit.interaction)[0])))


@routes.tap(NotePlace)
async def open_place_notes(visit: Visit, control: NotePlace) -> None:
    """Ask for a line about any place, or open the notes on one."""
    desk = await visit.look()
    if not control.place:
        boxes = [
            text_box("place", "Place", limits.NAME, hint=", ".join(desk.place_names), long=False),
            text_box("text", "A line to add", lengths.NOTE, hint="A trap, a fire. Only a GM ever sees this."),
            text_box("turns", "Remind me in how many turns?", 2, required=False, long=False),
        ]
        await visit.open_form(control.form("Note a place", *boxes))
    elif place := next((place for place in desk.places if place.id == control.place), None):
        hint = "Empty it to drop this place's notes and reminders."
        box = text_box("text", "Your notes", lengths.NOTE, value=place.notes, hint=hint, required=False)
        await visit.open_form(replace(control, version=version(place.notes)).form(f"Notes: {place.name}", box))
    else:
        raise Refusal("Those notes have been cleared.")


@routes.form(NotePlace)
async def note_place(visit: Visit, control: NotePlace) -> None:
    """Keep the notes."""
    fields = typed(visit.interaction)
    if not control.place:
        turns = limits.whole_number(fields["turns"], "The number of turns") if fields.get("turns", "").strip() else None
        name = await story.note_place(visit.runtime, visit.caller, fields["place"], fields["text"], turns)
    elif place := next((place for place in (await visit.look()).places if place.id == control.place), None):
        name = await story.note_place(
            visit.runtime, visit.caller, place.name, fields["text"], rewriting=control.version
        )
    else:
        raise Refusal("Those notes have been cleared since you opened them.")
    await visit.go(DeskPosition(Screen.SITUATION), f"🗺️ Saved for {text.bold(name)}.")


@routes.tap(Meet)
async def open_meeting_form(visit: Visit, control: Meet) -> None:
    """Ask who meets."""
    people = [option(lines.plain_name(c), c.id, c.state.place) for c in (await visit.look()).living]
    if not people:
        raise Refusal("Characters can meet once the game has started.")
    hint = "For anyone whose name the others do not know. One a line, like: Boris as a tall stranger"
    await visit.open_form(
        control.form(
            "Open a meeting",
            choice_box("who", "Who can talk with each other?", people, most=len(people)),
            text_box("strangers", "Strangers", meetings.LONGEST_LIST, hint=hint, required=False),
        )
    )


@routes.form(Meet)
async def meet(visit: Visit, _: Meet) -> None:
    """Open the meeting."""
    who = [int(character) for character in picked(visit.interaction, "who")]
    await meetings.meet(visit.runtime, visit.caller, typed(visit.interaction).get("strangers", ""), who)
    await visit.go(DeskPosition(Screen.MEETINGS), "They can talk now.")


@routes.tap(EndMeeting)
async def end_meeting(visit: Visit, _: EndMeeting) -> None:
    """End the meeting picked."""
    await meetings.part(visit.runtime, visit.caller, meeting=int(picked(visit.interaction)[0]))
    await visit.stay("The meeting is over.")


def state_boxes(character: CharacterView, next_roll: int) -> list[FormItem]:
    """Make the fields of a state, filled in, to be read with `typed_state`."""
    state = character.next_state
    carrying = character.sheet.gift if character.sheet and state.carrying is None else state.carrying or ""
    listed = character.unread_conditions or "\n".join(conditions.write(each, next_roll) for each in state.conditions)
    hint = f"One a line, like {conditions.EXAMPLE} or poisoned: secret"
    return [
        text_box("place", "Place", limits.NAME, value=state.place, required=False, long=False),
        text_box("carrying", "Carrying", lengths.CARRYING, value=carrying, required=False),
        text_box("conditions", "Conditions", lengths.CONDITIONS, value=listed, hint=hint, required=False),
    ]


def typed_state(interaction: Interaction) -> TypedState:
    """Read a state from its form. A form that was opened under 1.0 has no such fields, and changes nothing."""
    fields = typed(interaction)
    return TypedState(fields.get("place"), fields.get("carrying"), fields.get("conditions"))
