"""A character's reveal: the sheet and a line for each roll, with every action in full in a file."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent

from bot.survival.rules.character import Sheet
from bot.survival.rules.record import Record, RecordedTurn
from bot.survival.views.public import Reveal
from cogs.framework import dice_check, prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page, Upload
from cogs.survival import wording
from cogs.survival.controls import InGame
from cogs.survival.frame import BLOOD, DUSK, GOLD, embeds, headline

routes = Routes()

EXCERPT = 80
GMS_ROLL = "The GM rolled for them."
ON_INSTINCT = "They were late, and acted on instinct."


class CheckDice(InGame, prefix="sv.check"):
    """Checks the record of the life that ended on this turn, or of one that did not end, for 0."""

    character: int
    died_turn: int


@routes.renders(Reveal)
def reveal(notice: Reveal) -> list[Page]:
    """Post the whole of a character's life. The first message has the files, so it is complete by itself."""
    record, sheet = notice.record, notice.record.sheet.sheet
    mark, colour = ("💀", BLOOD) if notice.died_turn else ("🏆", GOLD) if notice.won else ("🌲", DUSK)
    actions = [turn.action for turn in record.turns] + [action for _, action in notice.unrolled]
    turns = {turn.turn: _roll(notice, turn) for turn in record.turns}
    turns |= {turn: f"**Turn {turn}** · {prose.excerpt(action, EXCERPT)}\nNo roll" for turn, action in notice.unrolled}
    for number, length in notice.long_actions:
        turns[number] += f"\n-# ⏳ {wording.lasts(length)}"
    blocks = [
        "✏️ The GM has amended a ruling, so this replaces the earlier reveal." if notice.corrected else "",
        f"Played by {', then '.join(map(text.bold, _players(notice)))}. {_fate(notice)}",
        prose.quote(notice.epitaph),
        *wording.sheet_texts(sheet),
        wording.stat_line(sheet.stats) + _lunacy_at_the_end(notice),
        "-# Long texts are cut short here. reveal.txt has them whole."
        if any(prose.is_cut(action, EXCERPT) for action in actions)
        else "",
        *([turns[turn] for turn in sorted(turns)] or ["They never rolled."]),
    ]
    line = headline(notice.game, f"the character of {text.bold(notice.player_name)} is revealed.")
    pages = embeds(notice.game, f"{mark} {text.escape(sheet.name)}", blocks, colour)
    pages[0].set_footer(text="\n".join(filter(None, [pages[0].footer.text, _to_compare(record)])))
    first, *rest = (Page(line, [page]) for page in pages)
    check = CheckDice(notice.game.game_id, notice.character_id, notice.died_turn or 0).button(dice_check.LABEL)
    files = [Upload("reveal.txt", "\n".join(_in_full(notice)).encode()), dice_check.record_file(record)]
    first = replace(first, rows=[[check]] if notice.character_id else [], uploads=files)
    return {"all": [first, *rest], "first": [first], "rest": rest}[notice.pages]


def _to_compare(record: Record) -> str:
    key = record.key or "shown when you publish"
    return f"Rolls: {len(record.turns)} · key {key} · commitment {record.commitment}"


def _players(notice: Reveal) -> list[str]:
    return [*notice.earlier_players, notice.player_name]


def _fate(notice: Reveal) -> str:
    if notice.died_turn:
        return f"Died on turn {notice.died_turn}."
    return "The last one standing." if notice.won else "Alive when time ran out."


def _lunacy_at_the_end(notice: Reveal) -> str:
    changed = notice.lunacy not in (None, notice.record.sheet.lunacy)
    return f" at the start, {notice.lunacy} at the end" if changed else ""


def _unsent(notice: Reveal) -> str:
    return GMS_ROLL if notice.game.has_gm else ON_INSTINCT


def _roll(notice: Reveal, turn: RecordedTurn) -> str:
    sheet = notice.record.sheet.sheet
    lines = [f"**Turn {turn.turn}** 🎲 {turn.die} · {prose.excerpt(turn.action, EXCERPT) or _unsent(notice)}"]
    lines += [f"{wording.outcome(c.outcome)}\n-# {wording.arithmetic(turn.die, c)}" for c in turn.recompute(sheet)]
    return "\n".join([*lines, *(f"-# ✏️ {line}" for line in _replaced(sheet, turn))])


def _replaced(sheet: Sheet, turn: RecordedTurn) -> list[str]:
    return [f"Replaced ruling: {wording.sums(turn.die, turn.recompute(sheet, ruling))}" for ruling in turn.amended]


def _in_full(notice: Reveal) -> Iterator[str]:
    """Write it as plain text. What people wrote is indented, so that it cannot pass for a die or an outcome."""
    record, sheet = notice.record, notice.record.sheet.sheet
    yield wording.game_name(notice.game)
    yield f"Played by {', then '.join(_players(notice))}. {_fate(notice)}\n{indent(notice.epitaph, '  ')}\n"
    fields = (f"{field.title()}: {indent(str(value), '  ').lstrip()}" for field, value in sheet.as_json().items())
    yield "\n".join(fields) + _lunacy_at_the_end(notice)
    turns = {turn: [indent(action, "  "), "No roll"] for turn, action in notice.unrolled}
    for turn in record.turns:
        sums = [wording.sums(turn.die, [check]) for check in turn.recompute(sheet)]
        turns[turn.turn] = [
            indent(turn.action, "  ") or _unsent(notice),
            f"Die: {turn.die}",
            *sums,
            *_replaced(sheet, turn),
        ]
    for number, length in notice.long_actions:
        turns[number].append(wording.lasts(length))
    for number in sorted(turns):
        yield "\n".join(["", wording.clock(number), *turns[number]])
    yield ""
