"""Character sheets, read as people really write them.

A text is folded to plain letters (`plain`), its stat tables are laid flat (`layouts`), and it is cut at its labels
(`vocabulary`, `mentions`, `labels`). The pieces are read as `numbers` (with `dashes`) or as `prose` (without
`decoration`, `wrapping` and `chatter`), and `reader` checks the whole, and looks for `doubts`.
"""

from bot.survival.rules.character import Sheet
from bot.survival.sheet.model import BLANK, BLANK_STATS, EXAMPLE, LIMITS, MAX_BYTES, SheetReading, stats_box
from bot.survival.sheet.reader import try_form, try_sheet
from bot.survival.sheet.spotting import attempt_in, names_stats, posted_stats
from bot.survival.sheet.uploads import check_upload, decode_upload

__all__ = [
    "BLANK",
    "BLANK_STATS",
    "EXAMPLE",
    "LIMITS",
    "MAX_BYTES",
    "Sheet",
    "SheetReading",
    "attempt_in",
    "check_upload",
    "decode_upload",
    "names_stats",
    "posted_stats",
    "stats_box",
    "try_form",
    "try_sheet",
]
