"""Lines about a character or a game that several of the GM's screens share."""

from collections.abc import Sequence

from bot.survival.rules import checks, conditions
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.progress import Status
from bot.survival.rules.state import State
from bot.survival.rules.stats import Stats
from bot.survival.views.gm import CharacterView, Desk, PlaceNotes, Turn
from cogs.framework import prose, text
from cogs.survival.render import wording

NO_MAGIC = "⚠️ Their Lunacy is 0 now, so they have no magic. Change this before you roll."


def plain_name(character: CharacterView) -> str:
    """Name a character and their player, for a menu."""
    player = f" ({character.player_name})"
    return character.name.removesuffix(player) + player if character.sheet else character.player_name


def name(character: CharacterView) -> str:
    """Name a character and their player, with anything that the GM should know about that player."""
    player = [text.escape(character.player_name)] if character.sheet else []
    return " · ".join([text.bold(character.name), *player, *_flags(character)])


def played_by(character: CharacterView) -> str:
    """Like `name`, under a title that has named the character already."""
    return " · ".join([f"Played by {text.escape(character.player_name)}", *_flags(character)])


def names(characters: Sequence[CharacterView]) -> str:
    """List characters briefly, so that 25 of them fit in a message's text."""
    return ", ".join(f"**{text.excerpt(character.name, 40)}**" for character in characters)


def chances(part: Part, stats: Stats) -> str:
    """Write the exact chance of each outcome, in plain text."""
    faces = checks.chances(part, stats)
    short = {Outcome.FAILURE: "Fail", Outcome.MODERATE: "Moderate", Outcome.COMPLETE: "Complete"}
    return " · ".join(f"{short[outcome]} {faces[outcome]}/{checks.SIDES}" for outcome in Outcome)


def action(turn: Turn) -> str:
    """Quote what a character does."""
    return prose.quote(turn.action or "") or ("Sent nothing, and you roll for them." if turn.parts else "")


def action_in_brief(turn: Turn, limit: int = 80) -> str:
    """Write the start of what a character does."""
    return prose.excerpt(turn.action or "", limit) or ("your roll for them" if turn.parts else "")


def ruling(character: CharacterView) -> str:
    """Write each part of this turn's ruling with its chances."""
    now = character.now
    if now.no_roll:
        return "⚖️ No roll: the action spends the turn, and gets only your narration."
    written = []
    for number, part in enumerate(now.parts, start=1):
        which = f"Part {number}, " if len(now.parts) > 1 else ""
        written.append(f"⚖️ {which}{_label(part)}{wording.using(part.stats)}, difficulty {_difficulty(now, part)}")
        usable = checks.can_use(part.stats, character.stats)
        written.append(f"-# {chances(now.counted(part), character.stats)}" if usable else NO_MAGIC)
    return "\n".join(written)


def rolled(turn: Turn) -> str:
    """Write a turn's die and the arithmetic of each part."""
    if turn.die is None:
        return "No die was rolled." if turn.action else "Did nothing, and had no die."
    written = [
        f"{wording.outcome(check.outcome, check.part.label)}\n-# 🎲 {wording.arithmetic(turn.die, check)}"
        for check in turn.checks
    ]
    counted = [c.name for c in turn.conditions if any(c.modifier(part.stats) for part in turn.parts)]
    written += [f"-# The difficulty includes: {text.excerpt(', '.join(counted), 200)}"] if counted else []
    return "\n".join([*written, *(["-# ✏️ Amended"] if turn.amended else [])])


def state(character: CharacterView, shown: State, turn: int) -> str:
    """Write a state with its numbers, as it is on this turn. Until the GM keeps one, that is just the gift."""
    gift = character.sheet.gift if character.sheet else ""
    if shown == State():
        return f"**Gift:** {text.escape(gift)}"
    listed = [text.escape(conditions.write(condition, turn)) for condition in shown.on_turn(turn).conditions]
    return wording.state(shown.place, gift if shown.carrying is None else shown.carrying, listed)


def unread_conditions(character: CharacterView) -> str:
    """Ask about conditions that were typed and not understood."""
    if not character.unread_conditions:
        return ""
    kept = "The rest is saved, and the form still has what you typed."
    return f"⚠️ **I could not read the conditions.** {text.excerpt(character.conditions_question, 500)}\n{kept}"


def surroundings(desk: Desk, character: CharacterView) -> list[str]:
    """Write who else is at a character's place, and the GM's notes on it."""
    place = character.state.place
    others = [other for other in desk.present_at(place) if other.id != character.id] if place else []
    notes = desk.notes_on(place)
    return [f"👥 **Also here:** {names(others)}" if others else "", place_notes(desk, notes) if notes else ""]


def place_notes(desk: Desk, place: PlaceNotes) -> str:
    """Write the notes on a place, and its reminders that are still to come."""
    reminders = [
        f"⏰ Turn {reminder.turn}: {prose.excerpt(reminder.text, 120)}"
        for reminder in place.reminders
        if reminder.turn >= desk.game.turn
    ]
    return "\n".join([f"🗺️ **Notes on {text.escape(place.name)}**", prose.quote(place.notes), *reminders])


def due_this_turn(desk: Desk) -> str:
    """Write the reminders that fall due on this turn, and the conditions that have just run out."""
    reminders = [
        f"⏰ {text.bold(place.name)}: {prose.excerpt(reminder.text, 300)}"
        for place in desk.places
        for reminder in place.reminders
        if reminder.turn == desk.game.turn
    ]
    ran_out = [
        f"⌛ {text.bold(each.character_name or '')}: {text.escape(each.text)} has run out." for each in desk.ran_out
    ]
    return "\n".join([*reminders, *ran_out])


def fate(character: CharacterView) -> str:
    """Say whether a character dies at the next publish, and how."""
    death = character.death
    if death is None:
        gone = "You have removed them" if character.removed else "They have left"
        return f"💀 {gone}, so they die when you publish." if character.leaving else ""
    killer = f"killed by {text.bold(death.killer_name)}" if death.killer_name else "with no killer"
    return "\n".join(filter(None, [f"💀 Dies when you publish, {killer}.", prose.quote(death.epitaph)]))


def notes(character: CharacterView) -> str:
    """Write the GM's notes on a character, if there are any."""
    return f"📝 **Your notes**\n{prose.quote(character.note)}" if character.note else ""


def clock_state(desk: Desk) -> str:
    """Say how the deadline stands."""
    if desk.paused:
        return "⏸️ The game is paused."
    return (
        f"⏰ Time ran out {text.when(desk.deadline)}."
        if desk.deadline and desk.time_is_up
        else wording.due(desk.deadline)
    )


def _label(part: Part) -> str:
    return f"{text.escape(part.label)}: " if part.label else ""


def _difficulty(turn: Turn, part: Part) -> str:
    """Write `−3, so −5 with sprained ankle`."""
    counted = [condition.name for condition in turn.conditions if condition.modifier(part.stats)]
    total = f", so {text.signed(turn.counted(part).difficulty)} with {text.excerpt(', '.join(counted), 100)}"
    return text.signed(part.difficulty) + (total if counted else "")


def _flags(character: CharacterView) -> list[str]:
    flags = [
        f"missed {text.count(character.missed, 'turn')} in a row" if character.missed else "",
        "DMs closed" if character.dms_closed else "",
        ("removed" if character.removed else "has left")
        if character.leaving and character.status is Status.ALIVE
        else "",
    ]
    return [f"⚠️ {flag}" for flag in flags if flag]
