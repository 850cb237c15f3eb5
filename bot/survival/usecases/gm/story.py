"""The story's state, as the GM writes it: characters' places, kit and conditions, and the notes on places."""

from dataclasses import replace

from sqlalchemy import select

from bot import limits, names
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import conditions, drafts, lengths, progress
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.state import MOST_PLACES, PlaceReminder, State, TypedState, cleared
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Place
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, Who
from bot.survival.views.gm import CharacterView

MOST_REMINDERS = 10


async def track(
    runtime: Runtime, caller: Caller, who: Who, typed: TypedState, *, form: int | None = None
) -> CharacterView:
    """Replace what is given of a character's state. `form` is the version that a form showed, if it came from one."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = play.find(who)
        if character.sheet is None or character.status is Status.DEAD:
            raise Refusal(f"{play.name_of(character)} is not a living character with a sheet. Pick another.")
        drafts.require_unchanged(
            form or drafts.UNCHECKED, play.next_roll, play.state_of(character), character.unread_conditions
        )
        await write(play, character, typed, keep_unread=form is not None)
        return visibility.character_for_gm(play, character)


async def write(play: GameInPlay, character: Character, typed: TypedState, *, keep_unread: bool = False) -> None:
    """Change a state: at once, or as a draft between the roll and the publish.

    With `keep_unread`, conditions that cannot be understood are kept as typed, and the rest is saved.
    """
    state = before = play.state_of(character)
    if typed.place is not None:
        state = replace(state, place=await _known_spelling(play, cleared(typed.place)))
    if typed.carrying is not None:
        carrying = limits.optional_text(cleared(typed.carrying), "What a character carries", lengths.CARRYING)
        state = replace(state, carrying=None if carrying == character.gift else carrying)
    if typed.conditions is not None:
        try:
            state = replace(state, conditions=conditions.read(cleared(typed.conditions), play.next_roll))
            character.unread_conditions = ""
        except Refusal:
            if not keep_unread:
                raise
            character.unread_conditions = typed.conditions
    if play.game.phase is not Phase.ROLLED:
        character.state = state
    elif state != before:
        play.action_of(character).state = state


def require_conditions_read(play: GameInPlay, step: str) -> None:
    """Refuse a step that would go ahead without conditions that the GM meant to count."""
    if unread := [play.name_of(character) for character in play.living if character.unread_conditions]:
        raise Refusal(f"I could not read the conditions of {', '.join(unread)}. Correct them, and then {step}.")


def publish_states(play: GameInPlay) -> None:
    """Make the turn's drafts true, and note for the GM which conditions have run out for those who live on."""
    for character in play.living:
        before, character.state = character.state, play.state_of(character)
        if character.state != State():
            play.action_of(character).state = character.state
        if character.doomed or character.leaving:
            continue
        kept = {condition.name for condition in character.state.conditions}
        for condition in before.conditions:
            if condition.last_turn == play.game.turn and condition.name not in kept:
                play.journal(JournalKind.RAN_OUT, condition.name, character).turn += 1


async def note_place(
    runtime: Runtime,
    caller: Caller,
    name: str,
    text: str,
    remind_in: int | None = None,
    *,
    rewriting: int | None = None,
) -> str:
    """Add a line to the notes on a place, or rewrite that version of them, and return the place's name.

    Notes that are cleared take their reminders with them.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        places = await places_of(play)
        name = await _known_spelling(play, limits.name(name, "A place"))
        place = next((place for place in places if place.name == name), None)
        notes = place.notes if place else ""
        drafts.require_unchanged(rewriting or drafts.UNCHECKED, notes)
        if not (line := limits.optional_text(cleared(text), "The notes on a place", lengths.NOTE)):
            if place is None:
                raise Refusal(f"There are no notes on {name} to clear.")
            await tx.delete(place)
            return name
        if place is None:
            if len(places) >= MOST_PLACES:
                raise Refusal(f"A game can have notes on {MOST_PLACES} places. Clear one that you no longer need.")
            tx.add(place := Place(game_id=play.game.id, name=name, reminders=()))
        if rewriting is not None:
            notes = line
        elif line not in notes.split("\n"):
            notes = f"{notes}\n{line}"
        place.notes = limits.text(notes, "The notes on a place", lengths.NOTE)
        if remind_in is not None:
            _add_reminder(place, line, play.game.turn, remind_in)
        return name


async def places_of(play: GameInPlay) -> list[Place]:
    """Return the places that have notes, in the order of their names."""
    places = await play.tx.scalars(select(Place).where(Place.game_id == play.game.id))
    return sorted(places, key=lambda place: names.fold(place.name))


def _add_reminder(place: Place, line: str, turn: int, remind_in: int) -> None:
    if not turn < turn + remind_in <= progress.LAST_TURN:
        raise Refusal(f"A reminder is for a later turn, and turn {progress.LAST_TURN} is the last. Change the number.")
    to_come = [reminder for reminder in place.reminders if reminder.turn >= turn]
    if len(to_come) >= MOST_REMINDERS:
        raise Refusal(f"A place can have {MOST_REMINDERS} reminders waiting. Add this line without one.")
    place.reminders = tuple(dict.fromkeys([*to_come, PlaceReminder(turn + remind_in, line)]))


async def _known_spelling(play: GameInPlay, typed: str) -> str:
    """Return the name of the place that is meant, which is a new one unless the game has it already."""
    if limits.is_blank(typed):
        return ""
    name = limits.name(typed, "A place")
    known = {place.name for place in await places_of(play)}
    known |= {state.place for character in play.characters for state in (character.state, play.state_of(character))}
    return next(iter(names.find(name, sorted(known), lambda place: [place])), name)
