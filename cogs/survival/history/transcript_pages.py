"""`/gm export`: a whole game as plain text, secrets and all."""

from collections.abc import Iterator
from itertools import groupby

from bot.survival.rules import conditions
from bot.survival.rules.facts import Fact, What
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending
from bot.survival.rules.state import State
from bot.survival.views.gm import CharacterView, JournalEntry, Turn
from bot.survival.views.history import Acted, Died, Event, Killed, Resolved, Revived, Rolled, Transcript, Won
from cogs.framework import text
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.history.text_files import FILE_BYTES, field, files, heading, passage
from cogs.survival.sentences import sentence

DRAFT = " (a draft, not sent)"
DEPARTURES = {True: "removed by the GM", False: "left the game", None: "left the game, or was removed"}
TITLES = {
    JournalKind.RAN_OUT: "Condition ran out",
    JournalKind.GIVEN_BACK: "Action given back",
    JournalKind.OLD_NARRATION: "Narration that was replaced",
    JournalKind.HANDED_OVER: "Handed over by",
    JournalKind.GHOST: "Began to watch as a ghost",
    JournalKind.GHOST_TALK: "Said among the ghosts",
    JournalKind.UNTOLD_LUNACY: "Lunacy",
}
FOR_THE_GM = {
    What.LUNACY_CHANGED: "{0.change:+} to {0.number}: {0.reason}",
    What.KILL_UNDONE: "{0.change:+} to {0.number}: someone they killed was revived.",
    What.GIVEN_BACK: "{0.reason}",
    What.VOIDED: "They posted their own stats, so the sheet was void.",
    What.VOIDED_BY_GM: "The GM voided the sheet.",
    What.STATS_POSTED: "They posted five stats, and were told that those cannot be used.",
    What.TIME_PASSED: "The GM let time pass, until turn {0.number}.",
    What.MEETING_OPENED: "Meeting opened",
    What.MEETING_LEFT: "Meeting left by",
    What.MEETING_ENDED: "Meeting ended",
}
"""The facts whose usual sentence speaks to the player."""


def transcript_pages(view: Transcript) -> list[Page]:
    """Write the transcript, in several files only if one would be too big to send."""
    warning = f"The whole of {text.bold(view.desk.game.name)}. It holds every secret, so mind whom you share it with."
    return [Page(warning, uploads=[file]) for file in files("transcript", _sections(view), FILE_BYTES)]


def _sections(view: Transcript) -> Iterator[str]:
    desk, cast = view.desk, {character.id: character for character in view.desk.characters}
    ending = str(wording.ENDINGS[desk.ending]) if desk.ending else "Not over yet"
    if desk.ending is Ending.WINNER:
        ending += f": {desk.living[0].name}, played by {desk.living[0].player_name}"
    gms = ", then ".join(name or "an earlier GM" for name in view.gm_names)
    yield f"{wording.game_name(desk.game)}\nGM: {gms}\n{ending}"
    if view.premise:
        yield passage("Premise", view.premise)
    yield heading("Characters")
    yield from (_character(view, character) for character in desk.characters)
    if desk.places:
        yield heading("The GM's notes on places")
    for place in desk.places:
        reminders = (field(f"Reminder for turn {each.turn}", each.text) for each in place.reminders)
        yield "\n".join([passage(place.name, place.notes), *reminders])
    for turn, events in groupby(view.events, lambda event: event.turn):
        yield heading(wording.clock(turn) if turn else "The lobby")
        draft = DRAFT if turn > desk.last_published else ""
        yield from filter(None, (_event(event, cast, draft) for event in events))
    for dying in (character for character in desk.living if character.death or character.leaving):
        killer, epitaph = (dying.death.killer_name, dying.death.epitaph) if dying.death else (None, "")
        yield f"{dying.name}\n{field(f'Dies{DRAFT}', _cause(dying, desk.game.turn, killer, epitaph))}"
    if desk.scene:
        yield passage(f"Scene{DRAFT}", desk.scene)


def _character(view: Transcript, character: CharacterView) -> str:
    fields = character.sheet.as_json() if character.sheet else {}
    lines = [field(name.title(), str(value)) for name, value in fields.items()]
    if character.sheet and character.stats != character.sheet.stats and not character.died_turn:
        lines.append(field("Lunacy now", str(character.stats.lunacy)))
    if character.note:
        lines.append(field("GM's notes", character.note))
    lines += _state(character, character.state, view.desk.game.turn, " now")
    earlier = [
        f"{c.player_name} until turn {c.until_turn}" for c in view.seat_changes if c.character_id == character.id
    ]
    return "\n".join([f"{character.name}, played by {', then '.join([*earlier, character.player_name])}", *lines])


def _event(event: Event, cast: dict[int, CharacterView], draft: str) -> str:
    if isinstance(event.what, JournalEntry):
        return _entry(event.what, cast)
    who = cast[event.character_id or 0]
    match event.what:
        case Acted(action):
            lines = [field("Action", action)]
        case Rolled(played):
            lines = list(_roll(played))
        case Resolved(played):
            lines = list(_result(who, played, draft))
        case Died(killer_id, epitaph, lunacy):
            cause = _cause(who, event.turn, cast[killer_id].name if killer_id else None, epitaph)
            lines = [field("Died", cause), field("Lunacy at the end", str(lunacy))]
        case Killed(victim_id, counted):
            too_late = "" if counted else ", which counts only if they are revived"
            lines = [field("Lunacy", f"+1 for killing {cast[victim_id].name}{too_late}")]
        case Revived():
            lines = ["  Lives again"]
        case Won():
            lines = ["  Is the last one standing"]
    return "\n".join([who.name, *lines]) if lines else ""


def _roll(turn: Turn) -> Iterator[str]:
    if turn.action is None:
        yield field("Action", "(none; the GM rolled for them)")
    if turn.no_roll:
        yield field("Roll", "none, by the GM's ruling")
    for check in turn.checks:
        title = f"Roll, for {check.part.label}" if check.part.label else "Roll"
        yield field(title, wording.sums(turn.die or 0, [check]))
    if counted := [each for each in turn.conditions if any(each.modifier(check.part.stats) for check in turn.checks)]:
        yield field("Conditions counted", "; ".join(conditions.write(each, turn.number) for each in counted))
    yield from (field("Replaced ruling", wording.sums(turn.die or 0, ruling)) for ruling in turn.amended)


def _result(who: CharacterView, turn: Turn, draft: str) -> Iterator[str]:
    if turn.action is None and turn.die is None and not draft and not turn.busy:
        yield field("Action", "(none)")
    if turn.asked_turns > 1:
        shortened = f", shortened from {turn.asked_turns}" if turn.turns < turn.asked_turns else ""
        yield field("Lasts", text.count(turn.turns, "turn") + shortened)
    if turn.narration:
        yield field(f"Narration{draft}", turn.narration)
    yield from _state(who, turn.state, turn.number + 1, draft)
    yield from (field("Corrected because", reason) for reason in turn.corrections)


def _cause(victim: CharacterView, turn: int, killer: str | None, epitaph: str) -> str:
    causes = [DEPARTURES[victim.removed]] if victim.leaving and turn >= victim.first_turn else []
    causes.append(f"killed by {killer}" if killer else "no one is credited")
    return f"{'; '.join(causes)}. {epitaph}".strip()


def _state(who: CharacterView, state: State | None, turn: int, when: str) -> list[str]:
    if not who.sheet or state is None or state == State():
        return []
    fields = wording.state_fields(state.for_gm(who.sheet.gift, turn))
    return [field(each.title + when, each.value) for each in fields if each.value]


def _entry(entry: JournalEntry, cast: dict[int, CharacterView]) -> str:
    fact = _in_words(entry.fact) if entry.fact else ""
    if entry.kind is JournalKind.TIME_PASSED:
        return fact
    if entry.kind is JournalKind.MEETING:
        members = [cast[who].name + (f" as {label}" if label else "") for who, label in entry.known_as]
        return f"{fact}: {', '.join(members or entry.heard_by)}"
    whose = entry.character_name or ""
    whose += f" as {entry.spoken_as}" if entry.spoken_as else ""
    whose += f", to {', '.join(entry.heard_by)}" if entry.heard_by else ""
    title = TITLES.get(entry.kind, entry.kind.title()) + (f" ({whose})" if whose else "")
    title += (", with a picture" if entry.has_picture else "") + (", dismissed" if entry.dismissed else "")
    lines = [passage(title, entry.text or fact).rstrip(), field("Because", fact) if entry.text and fact else ""]
    lines.append(field("In reply to", text.clip(entry.replies_to, 200)) if entry.replies_to else "")
    return "\n".join(filter(None, lines))


def _in_words(fact: Fact) -> str:
    return FOR_THE_GM[fact.what].format(fact) if fact.what in FOR_THE_GM else sentence(fact)
