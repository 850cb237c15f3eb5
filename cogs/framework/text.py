"""Shows names exactly as they were typed, and makes any text fit. For role-play text, see `prose`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime

from discord.utils import format_dt

from bot import erased
from bot.language import Text
from cogs.framework import cutting

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|\[\]<]|:(?=//)")
_LINE_MARKUP = re.compile(r"^([^\S\n]*)([>#+-])", re.MULTILINE)
_NUMBERED = re.compile(r"^([^\S\n]*\d+)([.)])(?=\s)", re.MULTILINE)
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")


_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def printable(text: str) -> str:
    """Drop control characters, and the marks that would reverse the text after them."""
    return _UNPRINTABLE.sub("", text)


def escape(text: str) -> str:
    """Return Markdown that shows the text as it was typed. It is at most twice as long, and two marks more.

    discord.py's own escaper lets through masked links, code fences, headings and mentions.
    """
    return _isolated(_escaped(text))


def _isolated(markdown: str) -> str:
    """Wrap right-to-left text in Unicode isolates, so that it does not reorder the words and numbers around it."""
    if markdown.isascii() or "\n" in markdown or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, markdown)):
        return markdown
    return f"\N{FIRST STRONG ISOLATE}{markdown}\N{POP DIRECTIONAL ISOLATE}"


def _escaped(text: str) -> str:
    text = erased.translated(text)
    if text.replace(" ", "").isalnum():  # as most names are
        return text
    text = _MARKUP.sub(lambda mark: "\\" + mark[0], printable(text))
    text = _NUMBERED.sub(r"\1\\\2", _LINE_MARKUP.sub(r"\1\\\2", text))
    return _MENTION.sub("@\u200b", text)


def clip(text: str, limit: int) -> str:
    """Put plain text on one line of at most `limit` characters, for a label or an excerpt."""
    line = " ".join(printable(erased.translated(text)).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def label(words: str | Text, limit: int) -> str:
    """Fit a label on one line of `limit` characters. In a `Text`, the longest value is cut before the fixed words."""
    if isinstance(words, Text) and (over := len(str(words)) - limit) > 0:
        names = {placeholder: value for placeholder, value in words.values.items() if isinstance(value, str)}
        if longest := max(names, key=lambda placeholder: len(names[placeholder]), default=None):
            words = words.format(**{longest: clip(names[longest], max(len(names[longest]) - over, 1))})
    return clip(str(words), limit)


def excerpt(text: str, limit: int) -> str:
    """Escape the start of a text, on one line of at most `limit` characters once escaped."""
    room = limit
    while (over := len(escaped := escape(clip(text, room))) - limit) > 0:
        room -= (over + 1) // 2
    return escaped


def bold(name: str) -> str:
    return _isolated(f"**{_escaped(name)}**")


def split(markdown: str, limit: int) -> list[str]:
    """Cut Markdown into pieces of at most `limit` characters. A spoiler or emphasis carries on in the next piece."""
    return [piece for piece in cutting.pieces(markdown, limit) if piece.strip()]


def start(markdown: str, limit: int) -> str:
    """Return as much of some Markdown as fits, with nothing left open."""
    return next(cutting.pieces(markdown, limit), "")


def pack(blocks: Iterable[str], limit: int, gap: str = "\n") -> list[str]:
    """Join blocks of Markdown into as few pages as fit, splitting a block only when it is longer than a page.

    No page ends on a heading whose text is on the next.
    """
    pages: list[str] = []
    blocks = _under_their_headings(blocks, gap) if "\n" in gap else blocks
    for piece in (piece for block in blocks for piece in split(block, limit)):
        if pages and len(pages[-1]) + len(gap) + len(piece) <= limit:
            pages[-1] += gap + piece
        else:
            pages.append(piece)
    return pages


def _under_their_headings(blocks: Iterable[str], gap: str) -> Iterator[str]:
    together = []
    for block in filter(str.strip, blocks):
        together.append(block)
        if not cutting.ends_on_heading(block):
            yield gap.join(together)
            together = []
    yield gap.join(together)


def signed(number: int) -> str:
    """Write a number with its sign: +3, 0, −2."""
    return f"{number:+}".replace("-", "−") if number else "0"


def place_mark(place: int | None, *, earned: bool = True) -> str:
    """Begin a table's row. A place that was not `earned` gets no medal."""
    return f"{_MEDALS.get(place, '') if earned else ''} **{place}.**".strip() if place else "▫️"


def when(moment: datetime) -> str:
    """Show a time in each reader's own zone, with how far off it is."""
    return f"{format_dt(moment, 'f')} ({format_dt(moment, 'R')})"
