"""Draws the portrait of a kin in the demo."""

import io

from PIL import Image, ImageDraw

SIDE, SMOOTHING = 128, 3
NIGHT, MOON, CREAM, INK = "#22344a", "#3a5573", "#f6ecdc", "#1d1a1c"


def fox(fur: str) -> bytes:
    """Draw a fox's face before the moon, as a PNG. Each shape is the left half, which is then mirrored."""
    size = SIDE * SMOOTHING
    picture = Image.new("RGB", (size, size), NIGHT)
    pen = ImageDraw.Draw(picture)
    pen.circle((size / 2, size / 2), size * 0.46, MOON)
    head = [(50, 32), (41, 32), (20, 12), (19, 44), (11, 59), (50, 87)]
    ear = [(24, 22), (35, 33), (24, 40)]
    cheek = [(11, 59), (33, 59), (45, 72), (50, 87), (30, 77)]
    eye = [(30, 49), (38, 50), (42, 57), (34, 55)]
    nose = [(50, 79), (44, 79), (46, 85), (50, 88)]
    for shape, colour in ((head, fur), (ear, INK), (cheek, CREAM), (eye, INK), (nose, INK)):
        for half in (shape, [(100 - x, y) for x, y in shape]):
            pen.polygon([(x * size / 100, y * size / 100) for x, y in half], colour)
    file = io.BytesIO()
    picture.reduce(SMOOTHING).save(file, "PNG")
    return file.getvalue()
