"""`/gm export`: a whole game as plain text, secrets and all."""

from collections.abc import Iterator
from textwrap import indent

from bot.survival.views.gm import CharacterView, JournalEntry, Transcript, Turn
from cogs.framework.page import Page, Upload
from cogs.survival.render import wording
from cogs.survival.render.public import ENDINGS

FILE_BYTES = 8 << 20
"""Under the 10 MiB that Discord takes from any bot."""


def transcript(view: Transcript) -> list[Page]:
    """Write the transcript, in several files only if one would be too big to send."""
    files = [bytearray()]
    for section in _sections(view):
        data = f"{section}\n\n".encode()
        if len(files[-1]) + len(data) > FILE_BYTES:
            files.append(bytearray())
        files[-1] += data
    names = ["transcript.txt"] if len(files) == 1 else [f"transcript-{n + 1}.txt" for n in range(len(files))]
    warning = "The whole game so far. It holds every secret, so mind whom you share it with."
    return [Page(warning, uploads=[Upload(name, bytes(data))]) for name, data in zip(names, files, strict=True)]


def _sections(view: Transcript) -> Iterator[str]:
    desk = view.desk
    ending = ENDINGS[desk.ending] if desk.ending else "Not over yet"
    yield f"{wording.game_name(desk.game)}\nGM: {view.gm_name}\n{ending}"
    yield _heading("Characters")
    yield from map(_character, desk.characters)
    turns = {(character_id, turn.number): turn for character_id, played in view.turns.items() for turn in played}
    for number in range(desk.game.turn + 1):
        yield _heading(wording.clock(number) if number else "The lobby")
        for character in desk.characters:
            if 1 <= number <= (character.died_turn or desk.game.turn):
                yield _turn(character, turns.get((character.id, number), Turn(number)))
        yield from (_entry(entry) for entry in view.journal if entry.turn == number)


def _heading(title: str) -> str:
    return f"{title}\n{'=' * len(title)}"


def _character(character: CharacterView) -> str:
    fields = character.sheet.as_json() if character.sheet else {}
    lines = [_field(name.title(), str(value)) for name, value in fields.items()]
    if character.note:
        lines.append(_field("GM's notes", character.note))
    return "\n".join([f"{character.name}, played by {character.player_name}", *lines])


def _turn(character: CharacterView, turn: Turn) -> str:
    lines = [character.name, _field("Action", turn.action or "(none)")]
    for check in turn.checks:
        sum_ = wording.arithmetic(turn.die or 0, check)
        lines.append(_field(check.part.label or "Roll", f"{sum_}, {wording.OUTCOMES[check.outcome]}"))
    if turn.narration:
        lines.append(_field("Narration", turn.narration))
    if character.died_turn == turn.number:
        death = character.death
        cause = f"killed by {death.killer_name}" if death and death.killer_name else "no one is credited"
        lines.append(_field("Died", "left the game" if death is None else f"{cause}. {death.epitaph}".strip()))
    return "\n".join(lines)


def _entry(entry: JournalEntry) -> str:
    whose = f" ({entry.character_name})" if entry.character_name else ""
    return f"{entry.kind.title()}{whose}\n{indent(entry.text, '  ')}"


def _field(name: str, value: str) -> str:
    """Indent a value's later lines, so that nothing typed can pass for a line of the transcript."""
    return f"  {name}: {indent(value, '    ').lstrip()}"
