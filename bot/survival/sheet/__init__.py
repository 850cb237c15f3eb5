"""Character sheets, read as people really write them.

A text is folded to plain letters (`plain`), its stat tables are laid flat (`layouts`), and it is cut at its labels
(`vocabulary`, `mentions`, `labels`). The pieces are read as `numbers` (with `dashes`) or as `prose` (without
`decoration`, `wrapping` and `chatter`), and `reader` checks the whole, and looks for `corrections`.
"""

from bot.survival.rules.character import Sheet
from bot.survival.sheet.model import BLANK, BLANK_STATS, EXAMPLE, LIMITS, MAX_BYTES, Attempt, SheetRefusal, stats_box
from bot.survival.sheet.reader import read_form, read_sheet, try_form, try_sheet
from bot.survival.sheet.spotting import looks_like_sheet, names_stats, posted_stats
from bot.survival.sheet.uploads import check_upload, decode_upload

__all__ = [
    "BLANK",
    "BLANK_STATS",
    "EXAMPLE",
    "LIMITS",
    "MAX_BYTES",
    "Attempt",
    "Sheet",
    "SheetRefusal",
    "check_upload",
    "decode_upload",
    "looks_like_sheet",
    "names_stats",
    "posted_stats",
    "read_form",
    "read_sheet",
    "stats_box",
    "try_form",
    "try_sheet",
]
