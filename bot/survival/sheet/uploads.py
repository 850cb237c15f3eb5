"""Sheets sent as files."""

import re

from charset_normalizer import from_bytes

from bot.errors import Refusal
from bot.survival.sheet.model import MAX_BYTES, TOO_BIG

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BINARY = re.compile(r"[\0-\x08\x0e-\x19]")
_ACCEPTED = "Paste the sheet as a message, or send a .txt file saved as UTF-8, UTF-16 or Windows ANSI."


def check_upload(filename: str, size: int) -> None:
    """Refuse a file that is not worth downloading, by its name and size."""
    if not filename.lower().endswith((".txt", ".text", ".md")):
        raise Refusal(f"That kind of file cannot be read as a sheet. {_ACCEPTED}")
    if size > MAX_BYTES:
        raise Refusal(TOO_BIG)


def decode_upload(data: bytes) -> str:
    """Return the text in a file, or refuse one that is too big or is not text."""
    if len(data) > MAX_BYTES:
        raise Refusal(TOO_BIG)
    # The default threshold would take a heavily ornamented sheet for noise.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    # A sheet has too few accents for statistics: "Åsa" in UTF-8 scores better as Windows ANSI.
    match = max(matches, key=lambda match: match.encoding == "utf_8" and b"\0" not in data, default=None)
    if match is None or _BINARY.search(str(match)):
        raise Refusal(f"That file is not plain text. {_ACCEPTED}")
    return str(match)
