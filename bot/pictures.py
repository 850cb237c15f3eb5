"""Pictures that people upload. They are stored, since Discord's links expire, and so they are made small."""

import asyncio
import io
import warnings
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageOps

from bot.errors import Refusal

MAX_BYTES = 8 << 20
MAX_PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
NOT_A_PICTURE = "That file is not a picture that I can read. Send a PNG, JPEG, WebP or GIF."
TOO_BIG = "A picture can be 8 MB and 25 megapixels at most. Send a smaller one."

_decoder = ThreadPoolExecutor(1, thread_name_prefix="pictures")
"""One at a time, because the largest takes 100 MB while it is decoded."""


def check_upload(content_type: str | None, size: int) -> None:
    """Refuse a file that is not worth downloading, by what Discord says of it."""
    if content_type and not content_type.startswith(("image/", "application/octet-stream")):
        raise Refusal(NOT_A_PICTURE)
    if size > MAX_BYTES:
        raise Refusal(TOO_BIG)


async def shrink(data: bytes, side: int) -> bytes:
    """Return the picture as a PNG whose longer side is at most `side` pixels, with none of the file's metadata."""
    return await asyncio.get_running_loop().run_in_executor(_decoder, _shrink, data, side)


def _shrink(data: bytes, side: int) -> bytes:
    check_upload(None, len(data))
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(data), formats=FORMATS)
        if picture.width * picture.height > MAX_PIXELS:
            raise Refusal(TOO_BIG)
        picture.draft("RGB", (side, side))
        small = ImageOps.exif_transpose(picture).convert("RGBA" if picture.has_transparency_data else "RGB")
        small.thumbnail((side, side))
    except Image.DecompressionBombError:
        raise Refusal(TOO_BIG) from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises each of these for some kind of damaged file
        raise Refusal(NOT_A_PICTURE) from None
    small.info = {}
    file = io.BytesIO()
    small.quantize().save(file, "PNG")
    return file.getvalue()
