"""Lines about a character or a game that several of the GM's screens share."""

from collections.abc import Sequence

from bot.survival.rules import checks
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.progress import Status
from bot.survival.rules.state import State
from bot.survival.rules.stats import Stats
from bot.survival.views.gm import CharacterView, Desk, PlaceNotes, Turn
from cogs.framework import prose, text
from cogs.survival import wording

NO_MAGIC = "⚠️ Their Lunacy is 0 now, so they have no magic. Change this before you roll."
MOST_NEARBY = 8


def plain_name(character: CharacterView) -> str:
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
    return prose.quote(turn.action or "") or ("Sent nothing, and you roll for them." if turn.parts else "")


def action_in_brief(turn: Turn, limit: int = 80) -> str:
    return prose.excerpt(turn.action or "", limit) or ("your roll for them" if turn.parts else "")


def ruling(character: CharacterView) -> str:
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


def ruling_in_brief(parts: Sequence[Part]) -> str:
    """Write `Finesse −3`, or `Str & Fin +2, Mag −1` where there is more to say, in plain text."""
    if len(parts) == 1 and len(parts[0].stats) < 2:
        return f"{wording.using(parts[0].stats)} {text.signed(parts[0].difficulty)}"
    short = (f"{wording.using(tuple(s[:3] for s in part.stats))} {text.signed(part.difficulty)}" for part in parts)
    return ", ".join(short) or "No roll"


def rolled(turn: Turn) -> str:
    if turn.die is None and turn.busy:
        return "💤 Busy, and had no die."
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
    return wording.state(shown.for_gm(gift, turn))


def surroundings(desk: Desk, character: CharacterView) -> list[str]:
    """Write what the others at a character's place are doing, and the GM's notes on it."""
    place = character.state.place
    others = [other for other in desk.present_at(place) if other.id != character.id] if place else []
    notes = desk.notes_on(place)
    others.sort(key=lambda other: not action_in_brief(other.now))
    here = [f"• {names([other])}: {_doing(desk, other)}" for other in others[:MOST_NEARBY]]
    here += [f"• {names(others[MOST_NEARBY:])}"] if others[MOST_NEARBY:] else []
    return ["\n".join(["👥 **Also here**", *here]) if others else "", place_notes(desk, notes) if notes else ""]


def place_notes(desk: Desk, place: PlaceNotes) -> str:
    reminders = [
        f"⏰ Turn {reminder.turn}: {prose.excerpt(reminder.text, 120)}"
        for reminder in place.reminders
        if reminder.turn > desk.game.turn or desk.is_due(reminder)
    ]
    return "\n".join([f"🗺️ **Notes on {text.escape(place.name)}**", prose.quote(place.notes), *reminders])


def due_this_turn(desk: Desk) -> str:
    """Write the reminders that fall due on this turn, and the conditions that have just run out."""
    reminders = [
        f"⏰ {text.bold(place.name)}: {prose.excerpt(reminder.text, 300)}"
        for place in desk.places
        for reminder in place.reminders
        if desk.is_due(reminder)
    ]
    ran_out = [
        f"⌛ {text.bold(each.character_name or '')}: {text.escape(each.text)} has run out." for each in desk.ran_out
    ]
    return "\n".join([*reminders, *ran_out])


def fate(character: CharacterView) -> str:
    death = character.death
    if death is None:
        gone = "You have removed them" if character.removed else "They have left"
        return f"💀 {gone}, so they die when you publish." if character.leaving else ""
    killer = f"killed by {text.bold(death.killer_name)}" if death.killer_name else "with no killer"
    return "\n".join(filter(None, [f"💀 Dies when you publish, {killer}.", prose.quote(death.epitaph)]))


def notes(character: CharacterView) -> str:
    return f"📝 **Your notes**\n{prose.quote(character.note)}" if character.note else ""


def clock_state(desk: Desk) -> str:
    if desk.paused:
        return "⏸️ The game is paused."
    return (
        f"⏰ Time ran out {text.when(desk.deadline)}."
        if desk.deadline and desk.time_is_up
        else wording.due(desk.deadline)
    )


def everyone(desk: Desk) -> str:
    return "\n".join(f"{'💀' if c.status is Status.DEAD else '•'} {name(c)}" for c in desk.characters)


def _doing(desk: Desk, character: CharacterView) -> str:
    """Write an action with its ruling or, after the roll, with its outcome."""
    now = character.now
    if not (brief := action_in_brief(now, 120)):
        if busy := desk.busy_with(character):
            return f"💤 {prose.excerpt(busy.action, 120)}"
        return "has sent nothing"
    if now.checks:
        return f"{brief} · {', '.join(wording.outcome(check.outcome) for check in now.checks)}"
    return f"{brief} · ⚖️ {ruling_in_brief(now.parts)}" if now.parts or now.no_roll else brief


def _label(part: Part) -> str:
    return f"{text.escape(part.label)}: " if part.label else ""


def _difficulty(turn: Turn, part: Part) -> str:
    """Write `−3, so −5 with sprained ankle`."""
    counted = [each.name for each in turn.conditions if each.modifier(part.stats)]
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
    return [f"⚠️ {flag}" for flag in flags if flag] + (["👻 watching"] if character.is_ghost else [])
