import io

import pytest
from PIL import Image

from bot import pictures
from bot.errors import Refusal
from bot.pictures import Label
from bot.pictures.shrinking import FORMATS, shrink

TEXT_FOR_A_NUMBER = "1a010200020000006100000000000000"


def picture(size=(800, 400), kind="PNG", mode="RGB", colour=0, **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def stored(data):
    return Image.open(io.BytesIO(shrink(data, 256, Label())))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_is_stored_small(kind):
    small = stored(picture(kind=kind))
    assert (small.format, small.size) == ("PNG", (256, 128))


def test_an_unused_alpha_channel_costs_no_shades():
    file = io.BytesIO()
    Image.linear_gradient("L").convert("RGBA").save(file, "PNG")
    assert len(stored(file.getvalue()).getcolors()) == 256


def test_a_transparent_picture_stays_so():
    assert stored(picture(mode="RGBA", colour=(0, 0, 0, 0))).convert("RGBA").getpixel((0, 0))[3] == 0


def test_a_phones_largest_photo_is_taken():
    assert stored(picture((16320, 12240), "JPEG", "L")).size == (256, 192)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "A phone"})
    small = stored(picture(kind=kind, exif=exif.tobytes()))
    assert (small.size, small.info, dict(small.getexif())) == ((128, 256), {}, {})


@pytest.mark.parametrize(
    "damage",
    [
        {"exif": b"Exif\0\0nonsense"},
        {"exif": b"Exif\0\0" + bytes.fromhex("49492a00080000000200120103000100000003000000" + TEXT_FOR_A_NUMBER)},
        {"icc_profile": b"nonsense"},
    ],
    ids=["no EXIF at all", "text for a number", "no profile at all"],
)
def test_damaged_metadata_does_not_cost_the_picture(damage):
    assert stored(picture(kind="JPEG", **damage)).size == (256, 128)


@pytest.mark.parametrize(
    ("kind", "mode", "grey"),
    [("PNG", "I;16", 128 * 257), ("PNG", "LA", (128, 255)), ("JPEG", "CMYK", (0, 0, 0, 127)), ("GIF", "L", 128)],
)
def test_grey_stays_grey(kind, mode, grey):
    assert stored(picture(kind=kind, mode=mode, colour=grey)).convert("L").getpixel((9, 9)) == pytest.approx(128, abs=3)


@pytest.mark.parametrize("label", [Label(), Label("Карта 🗺\nof the wood"), Label(is_spoiler=True)])
async def test_a_stored_picture_keeps_its_label(label):
    assert pictures.label_of(await pictures.shrink(picture(), 256, label)) == label


def test_a_label_cannot_be_smuggled_in_the_file():
    assert pictures.label_of(shrink(shrink(picture(), 256, Label("Old", True)), 256, Label())) == Label()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name: Wren", "not a picture"),
        (picture()[:100], "not a picture"),
        (picture(kind="AVIF")[:-20], "not a picture"),
        (picture(kind="TIFF"), "not a picture"),
        (picture((8000, 6501), mode="1"), "52 megapixels"),
        (picture((1, 30_001), mode="1"), "30,000 pixels on a side"),
    ],
    ids=["text", "cut short", "an AVIF cut short", "another format", "too many pixels", "too long"],
)
def test_anything_else_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        stored(data)


def test_a_file_that_is_too_big_is_refused_unseen():
    pictures.check_upload("image/png", pictures.MAX_BYTES)
    with pytest.raises(Refusal, match="10 MB"):
        pictures.check_upload("image/png", pictures.MAX_BYTES + 1)
