import io

import pytest
from PIL import Image

from bot import pictures
from bot.errors import Refusal


def picture(size=(800, 400), kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", pictures.FORMATS)
async def test_a_picture_is_stored_small(kind):
    stored = Image.open(io.BytesIO(await pictures.shrink(picture(kind=kind), 256)))
    assert (stored.format, stored.size) == ("PNG", (256, 128))


async def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "A phone"})
    stored = await pictures.shrink(picture(kind="JPEG", exif=exif), 256)
    assert Image.open(io.BytesIO(stored)).size == (128, 256)
    assert b"A phone" not in stored


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name: Wren", "not a picture"),
        (picture()[:100], "not a picture"),
        (picture(kind="TIFF"), "not a picture"),
        (picture((5001, 5000), mode="1"), "25 megapixels"),
        (bytes(pictures.MAX_BYTES + 1), "8 MB"),
    ],
    ids=["text", "cut short", "another format", "too many pixels", "too many bytes"],
)
async def test_anything_else_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        await pictures.shrink(data, 256)
