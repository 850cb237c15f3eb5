"""Draws who lived how long, and who killed whom. Only a worker process imports this."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from bot.charts import look
from bot.language import _
from bot.survival.views.chronicle import CastMember, LifeSpan

LONGEST_NAME = 22


def lives_chart(cast: Sequence[CastMember], last_turn: int) -> bytes:
    """Draw a bar for each life, the longest lived first, under a line that says how it ended."""
    figure, axes = look.sheet(height=0.9 + 0.62 * len(cast))
    order = sorted(range(len(cast)), key=lambda number: -(cast[number].lives[-1].died_turn or last_turn + 1))
    won = sum(member.lives[-1].died_turn is None for member in cast) == 1
    for row, number in enumerate(order):
        for life in cast[number].lives:
            end = life.died_turn or last_turn
            colour = look.GREY if life.died_turn else look.GOLD if won else look.BLUE
            axes.barh(row, end - life.first_turn + 1, left=life.first_turn - 1, height=0.3, color=colour)
            if life.died_turn:
                axes.scatter(end, row, marker="X", s=130, color=look.INK if life.killer is None else look.RED, zorder=3)
        look.caption(axes, row - 0.27, f"{_name(cast, number)}: {_fate(cast, number, won=won)}", share=0.93)
    axes.set_xlim(0, last_turn * 1.03)
    axes.set_ylim(len(cast) - 0.6, -0.7)
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel(_("Turn"), color=look.INK, fontsize=13)
    return look.png(figure)


def _fate(cast: Sequence[CastMember], number: int, *, won: bool) -> str:
    """Write how each of a character's lives ended, as in `died, revived, last one standing`."""
    # For translators: In a chart, between the ends of two lives, as in "died, revived, still alive".
    revived = _("revived")
    return f", {revived}, ".join(_end_of(life, cast, won=won) for life in cast[number].lives)


def _end_of(life: LifeSpan, cast: Sequence[CastMember], *, won: bool) -> str:
    if life.died_turn is None:
        return _("last one standing") if won else _("still alive")
    return _("died") if life.killer is None else _("killed by {killer}", killer=_name(cast, life.killer))


def _name(cast: Sequence[CastMember], number: int) -> str:
    """Return a character's name, clipped, or their number if the fonts lack its letters."""
    if not (name := look.drawable(cast[number].name)):
        return _("number {number} in the cast", number=number + 1)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
