"""Draws a page of the leaderboard. Only a worker process imports this."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from bot.charts import look
from bot.charts.look import BLUE, GOLD, INK
from bot.language import Number, _
from bot.survival.rules.standings import FIRST_RATING
from bot.survival.views.standings import LeaderboardLine


def leaderboard_chart(lines: Sequence[LeaderboardLine]) -> bytes:
    """Draw how far each rating is from a newcomer's, in the table's order. The caller's bar is gold."""
    figure, axes = look.sheet(height=0.9 + 0.55 * len(lines))
    for row, line in enumerate(lines):
        colour, gained = GOLD if line.is_caller else BLUE, line.rating - FIRST_RATING
        axes.barh(row, gained, left=FIRST_RATING, height=0.32, color=colour, edgecolor=INK, linewidth=0.5)
        axes.vlines(FIRST_RATING, row - 0.2, row + 0.2, color=INK)
        rating, y = str(Number(line.rating)), row - 0.27
        axes.text(1, y, rating, transform=axes.get_yaxis_transform(), color=INK, fontsize=13, ha="right", weight="bold")
        name = look.drawable(line.name) or _("(player {row} in the list)", row=row + 1)
        look.caption(axes, y, f"{line.place}. {name}", share=0.76)
    ends = [FIRST_RATING, *(line.rating for line in lines)]
    axes.set_xlim(min(ends) - 10, max(ends) + 10)
    axes.set_ylim(len(lines) - 0.6, -0.7)
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
    axes.xaxis.set_major_formatter(lambda rating, _position: str(Number(round(rating))))
    axes.set_xlabel(_("Rating (everyone starts at {rating})", rating=Number(FIRST_RATING)), color=INK, fontsize=13)
    return look.png(figure)
