"""A character's reveal: the sheet and a line for each roll, with every action in full in a file."""

from bot.survival.rules.record import Record, RecordedTurn
from bot.survival.views.public import Reveal
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Page, Upload
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, DUSK, GOLD, as_pages, embeds

routes = Routes()

EXCERPT = 80


@routes.renders(Reveal)
def reveal(notice: Reveal) -> list[Page]:
    """Post the whole of a character's game, over as many messages as it needs."""
    record, sheet = notice.record, notice.record.sheet.sheet
    mark, colour = ("💀", BLOOD) if notice.died_turn else ("🏆", GOLD) if notice.won else ("🌲", DUSK)
    blocks = [
        f"Played by {text.bold(notice.player_name)}. {_fate(notice)}",
        text.quote(notice.epitaph),
        *wording.sheet_texts(sheet),
        wording.stat_line(sheet.stats),
        *([_roll(record, turn) for turn in record.turns] or ["They never rolled."]),
        f"-# Key: {record.key or 'shown when you publish'}\n-# Commitment: {record.commitment}",
    ]
    pages = embeds(notice.game, f"{mark} {text.escape(sheet.name)}", blocks, colour)
    return as_pages(pages, uploads=[Upload("reveal.txt", _in_full(notice).encode()), record_file(record)])


def record_file(record: Record) -> Upload:
    """Write the file that `last-standing verify` reads."""
    return Upload("record.json", record.model_dump_json(indent=1).encode())


def _fate(notice: Reveal) -> str:
    if notice.died_turn:
        return f"Died on turn {notice.died_turn}."
    return "The last one standing." if notice.won else "Alive when time ran out."


def _roll(record: Record, turn: RecordedTurn) -> str:
    checks = turn.recompute(record.sheet.sheet)
    sums = [f"{wording.outcome(check.outcome)}\n-# {wording.arithmetic(turn.die, check)}" for check in checks]
    return "\n".join([f"**Turn {turn.turn}** 🎲 {turn.die} · {text.excerpt(turn.action, EXCERPT)}", *sums])


def _in_full(notice: Reveal) -> str:
    record, sheet = notice.record, notice.record.sheet.sheet
    lines = [wording.game_name(notice.game), f"Played by {notice.player_name}. {_fate(notice)}", notice.epitaph, ""]
    lines += [f"{field.title()}: {value}" for field, value in sheet.as_json().items()]
    for turn in record.turns:
        lines += ["", wording.clock(turn.turn), turn.action, f"Die: {turn.die}"]
        lines += [f"{wording.OUTCOMES[c.outcome]}: {wording.arithmetic(turn.die, c)}" for c in turn.recompute(sheet)]
    return "\n".join([*lines, ""])
