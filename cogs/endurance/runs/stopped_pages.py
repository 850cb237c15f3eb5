"""The post that many runs share when a close stops them."""

import io
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from discord import Embed
from PIL import Image, ImageDraw

from bot.endurance.views.run import Card
from bot.language import Text, _, plural
from cogs.endurance import wording
from cogs.endurance.runs import score
from cogs.framework import text
from cogs.framework.page import DESCRIPTION, Page, Upload

ADVICE = Text("Write any posts that you owe with `/endurance post`. `/endurance record` has each run's rolls and key.")
_COLUMNS, _CELL = 5, (120, 76)


def stopped_together(cards: Sequence[Card]) -> list[Page]:
    """Give each run a line, and all their scores in bold red. Drawing them is work for a thread."""
    if not cards:
        return []
    news = plural(
        "The event has closed, which stops {count} run here.",
        "The event has closed, which stops {count} runs here.",
        len(cards),
    )
    pieces = text.pack([*map(_line, cards), "", str(ADVICE)], DESCRIPTION)
    embeds = [Embed(title=_("Stopped by the close"), description=piece, colour=wording.RED) for piece in pieces]
    picture = Upload("scores.png", _scores(cards), alt=_("The scores listed above, by run number, in bold red."))
    embeds[-1].set_image(url=f"attachment://{picture.name}")
    *earlier, last = (Page(news, embeds=[embed]) for embed in embeds)
    return [*earlier, replace(last, uploads=[picture])]


def _line(card: Card) -> str:
    facts = [f"`#{card.id}` {text.bold(card.kin)} ({text.excerpt(card.tribe, 30)})"]
    facts += [wording.totals(card.run), wording.roll_count(card.run), _("score **{score}**", score=card.score)]
    if card.run.full_legs and card.last:  # the close may have made this roll, so the player has not seen it
        facts.append(_("last roll: {dice}", dice=wording.dice(card.last)))
    facts += [_("adjusted")] if card.adjustment else []
    facts += [_("disqualified")] if card.disqualified else []
    return " · ".join(facts)


def _scores(cards: Sequence[Card]) -> bytes:
    width, height = _CELL
    picture = Image.new("RGBA", (width * min(len(cards), _COLUMNS), height * ceil(len(cards) / _COLUMNS)))
    pen, small, large = ImageDraw.Draw(picture), score.font(18), score.font(40)
    for place, card in enumerate(cards):
        row, column = divmod(place, _COLUMNS)
        middle, top = (column + 0.5) * width, row * height
        pen.text((middle, top + 12), f"#{card.id}", fill=f"#{wording.GREY:06x}", font=small, anchor="mm")
        pen.text((middle, top + 44), str(card.score).replace("-", "−"), fill=score.RED, font=large, anchor="mm")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
