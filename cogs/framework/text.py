"""Shows names exactly as they were typed, and makes any text fit. For role-play text, see `prose`."""

import re
from collections.abc import Iterable
from datetime import datetime

from discord.utils import format_dt

from cogs.framework.markdown import cut

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|\[\]<]|:(?=//)")
_LINE_MARKUP = re.compile(r"^([^\S\n]*)([>#+-])", re.MULTILINE)
_NUMBERED = re.compile(r"^([^\S\n]*\d+)([.)])(?=\s)", re.MULTILINE)
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")


def printable(text: str) -> str:
    """Drop control characters, and the marks that would reverse the text after them."""
    return _UNPRINTABLE.sub("", text)


def escape(text: str) -> str:
    """Return Markdown that shows the text as it was typed. It is at most twice as long.

    discord.py's own escaper lets through masked links, code fences, headings and mentions.
    """
    if text.replace(" ", "").isalnum():  # as most names are
        return text
    text = _MARKUP.sub(lambda mark: "\\" + mark[0], printable(text))
    text = _NUMBERED.sub(r"\1\\\2", _LINE_MARKUP.sub(r"\1\\\2", text))
    return _MENTION.sub("@\u200b", text)


def clip(text: str, limit: int) -> str:
    """Put plain text on one line of at most `limit` characters, for a label or an excerpt."""
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def excerpt(text: str, limit: int) -> str:
    """Escape the start of a text, on one line of at most `limit` characters once escaped."""
    room = limit
    while (over := len(escaped := escape(clip(text, room))) - limit) > 0:
        room -= (over + 1) // 2
    return escaped


def bold(name: str) -> str:
    """Escape a name and set it in bold."""
    return f"**{escape(name)}**"


def quote(text: str) -> str:
    """Escape a text and set it apart as a quotation."""
    lines = [line for line in escape(text).split("\n") if line.strip()]
    return "\n".join(f"> {line}" for line in lines)


def split(markdown: str, limit: int) -> list[str]:
    """Cut Markdown into pieces of at most `limit` characters. A spoiler or emphasis carries on in the next piece."""
    pieces = []
    while len(markdown) > limit:
        piece, markdown = cut(markdown, limit)
        pieces.append(piece)
    return [piece for piece in [*pieces, markdown] if piece.strip()]


def start(markdown: str, limit: int) -> str:
    """Return as much of some Markdown as fits, with nothing left open."""
    return cut(markdown, limit)[0] if len(markdown) > limit else markdown


def pack(blocks: Iterable[str], limit: int, gap: str = "\n") -> list[str]:
    """Join blocks of Markdown into as few pages as fit, splitting a block only when it is longer than a page."""
    pages: list[str] = []
    for piece in (piece for block in blocks for piece in split(block, limit)):
        if pages and len(pages[-1]) + len(gap) + len(piece) <= limit:
            pages[-1] += gap + piece
        else:
            pages.append(piece)
    return pages


def signed(number: int) -> str:
    """Write a number with its sign: +3, 0, −2."""
    return f"{number:+}".replace("-", "−") if number else "0"


def count(number: int, thing: str, things: str = "") -> str:
    """Write `1 turn` or `2 turns`."""
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def when(moment: datetime) -> str:
    """Show a time in each reader's own zone, with how far off it is."""
    return f"{format_dt(moment, 'f')} ({format_dt(moment, 'R')})"
