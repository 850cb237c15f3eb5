"""The look of every chart. Only a worker process imports this, and with it matplotlib.

A chart brings its own pale ground, so it reads the same on light and dark themes, and is narrow with large type, so
it reads on a phone.
"""

import io
import unicodedata
from functools import cache

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure

GROUND, INK, GRID = "#faf7f0", "#2b2b2b", "#e2ddd0"
BLUE, RED, GOLD, GREY = "#1f6fb5", "#d62839", "#e0a010", "#b5b0a5"
WIDTH = 6.0
FONTS = ("DejaVu Sans", "Noto Sans CJK JP")
"""matplotlib brings the first. The second is used where it is installed."""


def sheet(height: float) -> tuple[Figure, Axes]:
    """Start a chart."""
    figure = Figure(figsize=(WIDTH, height), dpi=120, facecolor=GROUND, layout="constrained")
    axes = figure.add_subplot(facecolor=GROUND)
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(colors=INK, labelsize=12)
    return figure, axes


def caption(axes: Axes, y: float, words: str, share: float) -> None:
    """Write people's words from the left edge, as plain text, cut short to this share of the chart's width."""
    # The left-to-right mark keeps a number in front of an Arabic or Hebrew name.
    written = axes.text(
        0,
        y,
        f"\u200e{words}",
        transform=axes.get_yaxis_transform(),
        color=INK,
        fontsize=13,
        family=fonts(),
        parse_math=False,
    )
    while written.get_window_extent().width > share * axes.figure.bbox.width:
        written.set_text(written.get_text()[:-2] + "…")


def drawable(name: str) -> str:
    """Return a name less any ornament that the fonts lack, or nothing if they lack its letters."""
    missing = {character for character in name if ord(character) not in _glyphs()}
    if any(unicodedata.category(character)[0] in "LN" for character in missing):
        return ""
    return "".join(character for character in name if character not in missing).strip()


def png(figure: Figure) -> bytes:
    """Finish a chart."""
    file = io.BytesIO()
    figure.savefig(file, format="png")
    return file.getvalue()


@cache
def fonts() -> list[str]:
    """List the families in which to write people's words."""
    return [family for family in FONTS if family in font_manager.get_font_names()]


@cache
def _glyphs() -> frozenset[int]:
    loaded = (font_manager.get_font(font_manager.findfont(family)) for family in fonts())
    return frozenset(code for font in loaded for code in font.get_charmap())
