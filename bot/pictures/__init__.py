"""Pictures that people upload. They are stored, since Discord's links expire, and so they are made small.

A stored picture is a PNG that carries its sender's `Label` in its own text fields, and no other metadata.
"""

import io
from dataclasses import dataclass

from bot import worker
from bot.errors import Refusal
from bot.language import Text

MAX_BYTES = 10 << 20
NOT_A_PICTURE = Text("That file is not a picture that I can read. Send a PNG, JPEG, WebP, AVIF or GIF.")
TOO_BIG = Text("A picture can be 10 MB at most. Send a smaller one.")
ALT_FIELD, SPOILER_FIELD = "Description", "Warning"


@dataclass(frozen=True)
class Label:
    alt: str = ""
    is_spoiler: bool = False


def check_upload(content_type: str | None, size: int) -> None:
    """Refuse a file that is not worth downloading, by what Discord says of it."""
    if content_type and not content_type.startswith(("image/", "application/octet-stream")):
        raise Refusal(NOT_A_PICTURE)
    if size > MAX_BYTES:
        raise Refusal(TOO_BIG)


async def shrink(data: bytes, side: int, label: Label) -> bytes:
    """Return the picture to store, upright and with a longer side of at most `side` pixels."""
    png: bytes = await worker.build(worker.ImportedLater("bot.pictures.shrinking:shrink"), data, side, label)
    return png


def label_of(stored: bytes) -> Label:
    """Read the label of a picture that `shrink` made, without decoding the picture."""
    from PIL.PngImagePlugin import PngImageFile  # a bot that shows no picture never needs its memory

    fields = PngImageFile(io.BytesIO(stored)).info
    return Label(str(fields.get(ALT_FIELD, "")), SPOILER_FIELD in fields)
