"""Decodes an uploaded picture and makes it small. Only a worker process imports this."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps
from PIL.PngImagePlugin import PngInfo

from bot.errors import Refusal
from bot.language import Text
from bot.pictures import ALT_FIELD, NOT_A_PICTURE, SPOILER_FIELD, Label

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF")
MOST_PIXELS = 52_000_000
"""As decoded. A JPEG is decoded at as little as an eighth of its width and height, so it can have many more."""
LONGEST_SIDE = 30_000
TOO_MANY_PIXELS = Text(
    "A picture can be 52 megapixels at most, and 30,000 pixels on a side. Send a smaller one, or a JPEG."
)
Image.MAX_IMAGE_PIXELS = None  # it would refuse a phone's largest photos before they are scaled down


def shrink(data: bytes, side: int, label: Label) -> bytes:
    """Do what `pictures.shrink` does, in this process."""
    with warnings.catch_warnings(action="ignore"):  # about damaged metadata
        small = _decoded(data, side)
        with suppress(Exception):  # Pillow raises errors of every kind for damaged metadata, and the picture is fine
            ImageOps.exif_transpose(small, in_place=True)
        with suppress(KeyError, TypeError, ImageCms.PyCMSError):  # phones use wider colours than a plain PNG has
            profile = io.BytesIO(small.info["icc_profile"])
            ImageCms.profileToProfile(small, profile, ImageCms.createProfile("sRGB"), inPlace=True)
    if small.mode == "RGBA" and small.getchannel("A").getextrema() == (255, 255):
        small = small.convert("RGB")  # with an alpha channel, Pillow picks a far coarser palette
    small.info = {}
    fields = PngInfo()
    if label.alt:
        fields.add_itxt(ALT_FIELD, label.alt)
    if label.is_spoiler:
        fields.add_text(SPOILER_FIELD, "Spoiler")
    file = io.BytesIO()
    small.quantize().save(file, "PNG", pnginfo=fields)
    return file.getvalue()


def _decoded(data: bytes, side: int) -> Image.Image:
    try:
        picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
        picture.draft("RGB", (side, side))
        if picture.width * picture.height > MOST_PIXELS or max(picture.size) > LONGEST_SIDE:
            raise Refusal(TOO_MANY_PIXELS)
        if picture.mode == "I;16":  # converting would clip it to white
            picture = picture.point(lambda grey: grey / 257).convert("L")
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        if picture.mode != mode:
            picture = picture.convert(mode)
        picture.thumbnail((side, side))
        return picture.copy()
    except Refusal:
        raise
    except Exception:  # each decoder has its own errors for a damaged file
        raise Refusal(NOT_A_PICTURE) from None
