"""The matplotlib side of the charts. Only the chart process imports it, never the bot itself.

Each chart brings its own pale ground, so it reads the same on light and dark themes, and is narrow with large
type, so it reads on a phone.
"""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache, partial

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from bot.endurance.rules import race
from bot.endurance.rules.run_log import Roll
from bot.endurance.rules.standings import Standing

GROUND, INK, GRID = "#faf7f0", "#2b2b2b", "#e2ddd0"
BLUE, RED, GOLD, GREY = "#1f6fb5", "#d62839", "#e0a010", "#b5b0a5"
WIDTH = 6.0
FONTS = ("DejaVu Sans", "Noto Sans CJK JP")
"""matplotlib brings the first. The second is used where it is installed."""


def run_chart(rolls: Sequence[Roll]) -> bytes:
    """Draw distance and exhaustion roll by roll, with both limits and the risks."""
    distances = [0, *(roll.distance for roll in rolls)]
    exhaustions = [0, *(roll.exhaustion for roll in rolls)]
    figure, axes = _sheet(height=4.6)
    axes.plot(distances, color=BLUE, linewidth=3, label="Distance")
    axes.plot(exhaustions, color=RED, linewidth=3, label="Exhaustion")
    risks = [number for number, roll in enumerate(rolls, 1) if roll.kind is race.Kind.RISK]
    if risks:
        marks = [totals[number] for totals in (distances, exhaustions) for number in risks]
        axes.scatter(risks * 2, marks, marker="D", s=70, color=GOLD, edgecolors=INK, zorder=3, label="Risk")
    pace = [race.pace_limit(distance) for distance in distances]
    axes.plot(pace, color=RED, linestyle=":", linewidth=2, label="Limit: twice distance")
    axes.axhline(race.EXHAUSTION_LIMIT, color=RED, linestyle="--", label=f"Limit: {race.EXHAUSTION_LIMIT}")
    axes.set_ylim(min(pace + exhaustions) - 5, max(*distances, *exhaustions, race.EXHAUSTION_LIMIT) + 10)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Roll", color=INK, fontsize=13)
    axes.grid(color=GRID)
    figure.legend(loc="outside upper center", ncols=2, frameon=False, fontsize=13, labelcolor=INK)
    return _png(figure)


def tribes_chart(tribes: Sequence[Standing]) -> bytes:
    """Draw each tribe's average in the table's order. The unranked are striped."""
    figure, axes = _sheet(height=0.9 + 0.62 * len(tribes))
    for row, line in enumerate(tribes):
        axes.barh(
            row,
            float(line.average),
            height=0.32,
            color=_colour(line),
            edgecolor=INK,
            linewidth=0.5,
            hatch=None if line.place else "//",
        )
        axes.vlines(0, row - 0.2, row + 0.2, color=INK)
        _caption(axes, row, line)
    axes.set_ylim(len(tribes) - 0.6, -0.7)
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)
    unranked = "" if all(line.place for line in tribes) else " (striped: not qualified)"
    axes.set_xlabel(f"Average score{unranked}", color=INK, fontsize=13)
    return _png(figure)


def label(name: str, row: int) -> str:
    """Return a name as the fonts can draw it: less any ornament they lack, or by its row if they lack its letters."""
    missing = {character for character in name if ord(character) not in _glyphs()}
    kept = "".join(character for character in name if character not in missing).strip()
    if not kept or any(unicodedata.category(character)[0] in "LN" for character in missing):
        return f"(tribe {row} in the list)"
    return kept


def _colour(line: Standing) -> str:
    if line.look.colour is not None:
        return f"#{line.look.colour:06x}"
    return GOLD if line.place == 1 else BLUE if line.place else GREY


def _emoji(line: Standing) -> str:
    """Return a tribe's emoji and a space, if the fonts can draw it. A server's own emoji is only a code here."""
    emoji = line.look.emoji.replace("\ufe0f", "")
    return f"{emoji} " if len(emoji) == 1 and ord(emoji) in _glyphs() else ""


def _caption(axes: Axes, row: int, line: Standing) -> None:
    """Write a tribe's place, name and average over its bar, cutting the name short of the average."""
    write = partial(axes.text, y=row - 0.27, transform=axes.get_yaxis_transform(), color=INK, fontsize=13)
    write(x=1, s=str(line.rounded).replace("-", "−"), ha="right", weight="bold")
    place = f"{line.place}. " if line.place else ""
    # The left-to-right mark keeps the place in front of an Arabic or Hebrew name.
    name = write(x=0, s=f"\u200e{place}{_emoji(line)}{label(line.tribe, row + 1)}", family=_fonts(), parse_math=False)
    while name.get_window_extent().width > 0.76 * axes.figure.bbox.width:
        name.set_text(name.get_text()[:-2] + "…")


@cache
def _fonts() -> list[str]:
    return [family for family in FONTS if family in font_manager.get_font_names()]


@cache
def _glyphs() -> frozenset[int]:
    fonts = (font_manager.get_font(font_manager.findfont(family)) for family in _fonts())
    return frozenset(code for font in fonts for code in font.get_charmap())


def _sheet(height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(WIDTH, height), dpi=120, facecolor=GROUND, layout="constrained")
    axes = figure.add_subplot(facecolor=GROUND)
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(colors=INK, labelsize=12)
    return figure, axes


def _png(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="png")
    return file.getvalue()
