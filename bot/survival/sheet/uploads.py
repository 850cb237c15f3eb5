"""Text sent as a file."""

from bot.errors import Refusal
from bot.survival.sheet.model import MAX_BYTES, TOO_BIG

_ACCEPTED = "Paste the text as a message, or send a .txt file saved as UTF-8."


def check_upload(filename: str, size: int) -> None:
    """Refuse a file that is not worth downloading, by its name and size."""
    if not filename.lower().endswith((".txt", ".text", ".md")):
        raise Refusal(f"I cannot read that kind of file. {_ACCEPTED}")
    if size > MAX_BYTES:
        raise Refusal(TOO_BIG)


def decode_upload(data: bytes) -> str:
    """Return the text in a file, or refuse one that is too big or is not text."""
    if len(data) > MAX_BYTES:
        raise Refusal(TOO_BIG)
    import chardet  # most bots never need its memory

    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    if encoding is None:
        raise Refusal(f"That file is not plain text. {_ACCEPTED}")
    return data.decode(encoding, errors="replace")
