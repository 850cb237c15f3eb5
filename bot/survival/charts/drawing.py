"""Draws who lived how long, and who killed whom. Only a worker process imports this."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from bot.charts import look
from bot.survival.views.chronicle import CastMember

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
    axes.set_xlabel("Turn", color=look.INK, fontsize=13)
    return look.png(figure)


def _fate(cast: Sequence[CastMember], number: int, *, won: bool) -> str:
    ends = [
        ("last one standing" if won else "still alive")
        if life.died_turn is None
        else "died"
        if life.killer is None
        else f"killed by {_name(cast, life.killer)}"
        for life in cast[number].lives
    ]
    return ", revived, ".join(ends)


def _name(cast: Sequence[CastMember], number: int) -> str:
    name = look.drawable(cast[number].name) or f"number {number + 1} in the cast"
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
