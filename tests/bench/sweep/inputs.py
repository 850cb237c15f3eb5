"""The worst of each kind of input. Discord itself refuses a text or a number past its field's limits."""

import io
import itertools
import random
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot import pictures

LARGEST_NUMBER = 2**53 - 1
TEXT_FILE_BYTES = 64 << 10


class File(NamedTuple):
    name: str
    data: bytes


def texts(length):
    """Texts of exactly this length, each hard on another kind of reader."""

    def filled(unit, start="", end=""):
        return (start + (unit * length)[: max(length - len(start + end), 0)] + end)[:length]

    return {
        "marks": filled("_**~~||`*", "a"),
        "escapes": filled("`\\<[", "a"),
        "spaces": filled(" ", "1y", "x"),
        "digits": filled("9"),
        "a list": filled("a -1, (b: "),
        "lines": filled("> #\n-\n", "a", "a"),
        "wide letters": filled("ﷺ👩‍👩‍👧e\u0301\u0301\u202e"),
        "nothing to see": filled("\u200b\0"),
    }


def numbers(spec):
    return {"least": spec.get("min_value", -LARGEST_NUMBER), "most": spec.get("max_value", LARGEST_NUMBER)}


@cache
def text_files():
    def filled(unit, size=TEXT_FILE_BYTES):
        return (unit.encode() * size)[:size].decode(errors="ignore").encode()

    sets = itertools.product(range(7), repeat=5)
    stats = "".join("Str - {} Fin - {} Int - {} Cha - {} Lun: {}\n".format(*each) for each in sets)
    return {
        "dotted keys": File("a.txt", filled("a.", TEXT_FILE_BYTES - 4) + b"a=1"),
        "brackets": File("a.txt", b"a=" + filled("[", TEXT_FILE_BYTES - 2)),
        "many sheets": File("a.txt", stats.encode()[:TEXT_FILE_BYTES]),
        "many labels": File("a.txt", filled("Strength: Name: Gift - ")),
        "marks in a file": File("a.txt", b"Strength: 1\n" + filled("*_[b]|", TEXT_FILE_BYTES - 12)),
        "wide letters in a file": File("a.txt", filled("ﷺ")),
        "an old code page": File("a.txt", 'description = "Crête"'.encode("cp1252")),
        "an empty file": File("a.txt", b""),
        "a byte too long": File("a.txt", filled("a", TEXT_FILE_BYTES + 1)),
    }


@cache
def picture_files():
    noise = Image.frombytes("RGB", (1850, 1850), random.Random(1).randbytes(3 * 1850 * 1850))
    return {
        "10 MB of noise": _saved(noise, "PNG"),
        "1 × 25,000,000 pixels": _saved(Image.new("1", (1, 25_000_000)), "PNG"),
        "50 megapixels as PNG": _saved(Image.new("RGBA", (8192, 6144)), "PNG", compress_level=1),
        "200 megapixels as JPEG": _saved(Image.new("L", (16320, 12240)), "JPEG"),
        "100 megapixels as PNG": _saved(Image.new("1", (10_000, 10_000)), "PNG", compress_level=1),
        "a byte too large": File("a.png", bytes(pictures.MAX_BYTES + 1)),
    }


def files():
    """Nothing says which kind a field wants, so each gets both."""
    return text_files() | picture_files()


def _saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return File(f"a.{kind.lower()}", file.getvalue())
