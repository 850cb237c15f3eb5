"""`/gm export`: a whole game as plain text, secrets and all."""

from collections import defaultdict
from collections.abc import Iterator

from bot.survival.rules import conditions
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending
from bot.survival.rules.state import State
from bot.survival.views.gm import CharacterView, Death, JournalEntry, Transcript, Turn
from cogs.framework import text
from cogs.framework.page import Page
from cogs.survival.render import wording
from cogs.survival.render.public import ENDINGS
from cogs.survival.render.text_files import FILE_BYTES, field, files, heading, passage

DRAFT = " (a draft, not sent)"
DEPARTURES = {True: "removed by the GM", False: "left the game", None: "left the game, or was removed"}
TITLES = {
    JournalKind.RAN_OUT: "Condition ran out",
    JournalKind.GIVEN_BACK: "Action given back",
    JournalKind.OLD_NARRATION: "Narration that was replaced",
    JournalKind.HANDED_OVER: "Handed over by",
}


def transcript(view: Transcript) -> list[Page]:
    """Write the transcript, in several files only if one would be too big to send."""
    warning = f"The whole of {text.bold(view.desk.game.name)}. It holds every secret, so mind whom you share it with."
    return [Page(warning, uploads=[file]) for file in files("transcript", _sections(view), FILE_BYTES)]


def _sections(view: Transcript) -> Iterator[str]:
    desk = view.desk
    ending = ENDINGS[desk.ending] if desk.ending else "Not over yet"
    if desk.ending is Ending.WINNER:
        ending += f": {desk.living[0].name}, played by {desk.living[0].player_name}"
    yield f"{wording.game_name(desk.game)}\nGM: {', then '.join([*view.earlier_gms, view.gm_name])}\n{ending}"
    if view.premise:
        yield passage("Premise", view.premise)
    yield heading("Characters")
    yield from (_character(view, character) for character in desk.characters)
    if desk.places:
        yield heading("The GM's notes on places")
    for place in desk.places:
        reminders = (field(f"Reminder for turn {each.turn}", each.text) for each in place.reminders)
        yield "\n".join([passage(place.name, place.notes), *reminders])
    turns = {(character_id, turn.number): turn for character_id, played in view.turns.items() for turn in played}
    entries = defaultdict(list)
    for entry in view.journal:
        entries[entry.turn].append(_entry(entry))
    for number in range(desk.game.turn + 1):
        yield heading(wording.clock(number) if number else "The lobby")
        for character in desk.characters:
            if _was_alive(view, character, number):
                yield "\n".join(_turn(view, character, turns.get((character.id, number), Turn(number))))
        yield from entries[number]
    if desk.scene:
        yield passage(f"Scene{DRAFT}", desk.scene)


def _character(view: Transcript, character: CharacterView) -> str:
    fields = character.sheet.as_json() if character.sheet else {}
    lines = [field(name.title(), str(value)) for name, value in fields.items()]
    if character.sheet and character.stats != character.sheet.stats:
        lines.append(field("Lunacy now", str(character.stats.lunacy)))
    if character.note:
        lines.append(field("GM's notes", character.note))
    lines += _state(character.state, view.desk.game.turn, " now")
    earlier = [
        f"{c.player_name} until turn {c.until_turn}" for c in view.seat_changes if c.character_id == character.id
    ]
    return "\n".join([f"{character.name}, played by {', then '.join([*earlier, character.player_name])}", *lines])


def _was_alive(view: Transcript, character: CharacterView, turn: int) -> bool:
    lives = [(past.revived_turn, past.turn) for past in view.past_deaths if past.character_id == character.id]
    lives.append((character.revived_turn, character.died_turn or view.desk.game.turn))
    return any((first or 1) <= turn <= last for first, last in lives)


def _turn(view: Transcript, character: CharacterView, turn: Turn) -> Iterator[str]:
    draft = DRAFT if turn.number > view.desk.last_published else ""
    yield character.name
    yield field("Action", turn.action or ("(none; the GM rolled for them)" if turn.checks else "(none)"))
    if turn.no_roll:
        yield field("Roll", "none, by the GM's ruling")
    for check in turn.checks:
        yield field(
            f"Roll, for {check.part.label}" if check.part.label else "Roll", wording.sums(turn.die or 0, [check])
        )
    if turn.checks and turn.conditions:
        yield field("Conditions counted", "; ".join(conditions.write(each, turn.number) for each in turn.conditions))
    yield from (field("Replaced ruling", wording.sums(turn.die or 0, ruling)) for ruling in turn.amended)
    yield from (field("Corrected because", reason) for reason in turn.corrections)
    if turn.narration:
        yield field(f"Narration{draft}", turn.narration)
    yield from _state(turn.state or State(), turn.number + 1, draft)
    for past in view.past_deaths:
        if (past.character_id, past.turn) == (character.id, turn.number):
            yield field("Died, and was revived later", _cause(past.death))
    if character.died_turn == turn.number or (draft and (character.death or character.leaving)):
        causes = [DEPARTURES[character.removed]] if character.leaving else []
        causes += [_cause(character.death)] if character.death else []
        yield field(f"Dies{draft}" if draft else "Died", "; ".join(causes))
    yield from (field("Lunacy", f"+1 for killing {victim.name}") for victim in _victims(view, character, turn.number))


def _victims(view: Transcript, killer: CharacterView, turn: int) -> list[CharacterView]:
    """Return those whom a character killed on a turn, whether or not they were revived later."""
    deaths = {past.character_id: past.death for past in view.past_deaths if past.turn == turn}
    deaths |= {each.id: each.death for each in view.desk.characters if each.died_turn == turn and each.death}
    return [each for each in view.desk.characters if each.id in deaths and deaths[each.id].killer_id == killer.id]


def _cause(death: Death) -> str:
    cause = f"killed by {death.killer_name}" if death.killer_name else "no one is credited"
    return f"{cause}. {death.epitaph}".strip()


def _state(state: State, turn: int, when: str) -> Iterator[str]:
    if state.place:
        yield field(f"Place{when}", state.place)
    if state.carrying is not None:
        yield field(f"Carrying{when}", state.carrying or "nothing")
    if lasting := state.on_turn(turn).conditions:
        yield field(f"Conditions{when}", "; ".join(conditions.write(condition, turn) for condition in lasting))


def _entry(entry: JournalEntry) -> str:
    if entry.kind is JournalKind.MEETING:
        return f"Meeting {entry.text}: {', '.join(entry.heard_by)}"
    whose = entry.character_name or ""
    whose += f" as {entry.spoken_as}" if entry.spoken_as else ""
    whose += f", to {', '.join(entry.heard_by)}" if entry.heard_by else ""
    title = TITLES.get(entry.kind, entry.kind.title()) + (f" ({whose})" if whose else "")
    lines = [passage(title + (", with a picture" if entry.has_picture else ""), entry.text)]
    return "\n".join([*lines, field("In reply to", text.clip(entry.replies_to, 200))] if entry.replies_to else lines)
