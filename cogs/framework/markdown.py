"""Reads Markdown as Discord does, to know which marks pair up.

Discord reads from left to right. At each mark it takes the longest pair that starts there, and then reads the inside
of that pair on its own. A mark that starts no pair is an ordinary character.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

SPOILER = "||"
CODE_BLOCK = "```"
QUOTE = "> "
ZERO_WIDTH = "\u200b"

_NEXT = re.compile(
    r"""
    (?= [\\<:h`|~*_¯] | ^ ) (?:                                              # passes quickly over plain text
      (?P<whole> \\[^0-9A-Za-z\s]                                            # an escape
               | <(?: a?:\w+:\d+ | [@\#][!&]?\d+ | t:-?\d+(?::\w)? | /[-\w\ ]+:\d+ )>  # an emoji, a mention, a time
               | :[a-z0-9]++(?:_[a-z0-9]++)++:                               # an emoji by its name
               | https?://(?: [^\s<|`*\\] | \b\*\b )++                       # a link
               | ^(?:>\ )?\ *+\*(?=\ ) )                                     # a bullet
    | (?P<stray> ¯\\_\(ツ\)_/¯ | \\(?=\s|\Z)
               | (?P<run>[`|~*_]) (?P=run){4,} | (?<!\S) (?:\*{3,4}|_{3,4}|~{3,4}) (?!\S) )  # a divider
    | (?P<mark> [`*_] | \|(?:(?=\|)|(?<=\|\|)) | ~(?:(?=~)|(?<=~~)) )
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_PAIRS = {
    mark: re.compile(f"{re.escape(mark)}{inside}{re.escape(mark)}{after}", re.DOTALL | re.ASCII)
    for mark, inside, after in [
        ("*", r"(?!\s)(?:\s*+(?:\\.|\*\*|[^*\\]))+?", r"(?!\*)"),
        ("_", r"(?:\\.|__|[^_\\])+?", r"\b"),
        ("**", r"(?:\\.|[^\\])+?", r"(?!\*)"),
        ("__", r"(?:\\.|[^\\])+?", "(?!_)"),
        ("~~", ".+?", "(?!_)"),
        (SPOILER, ".+?", ""),
        (CODE_BLOCK, "[^`].*?", ""),
        ("``", "[^`].*?(?<!`)", "(?!`)"),
        ("`", "[^`].*?(?<!`)", "(?!`)"),
    ]
}
_MARKS = {first: [mark for mark in _PAIRS if mark[0] == first] for first in "*_~|`"}
_ITALICS = ("*", "_")


@dataclass(slots=True)
class Token:
    """Markdown that is more than plain text. A `stray` token shows as it is, but could pair with later text."""

    kind: Literal["whole", "code", "stray", "opens", "closes"]
    start: int
    text: str
    in_spoiler: bool = False

    @property
    def end(self) -> int:
        """Where the text after it starts."""
        return self.start + len(self.text)

    @property
    def fence(self) -> str:
        """The backticks on each side of code."""
        return self.text[: len(self.text) - len(self.text.lstrip("`"))]


def tokens(markdown: str) -> Iterator[Token]:
    """Find the tokens, in order, in time that grows with the text's length."""
    return _tokens(markdown, 0, len(markdown), in_spoiler=False)


def _tokens(markdown: str, at: int, end: int, *, in_spoiler: bool) -> Iterator[Token]:
    never_closed: set[str] = set()
    while found := _NEXT.search(markdown, at, end):
        start, at = found.span()
        mark, close = _longest_pair(markdown, start, end, never_closed) if found["mark"] else ("", 0)
        if not mark:
            yield Token("whole" if found["whole"] else "stray", start, found[0], in_spoiler)
            continue
        at = close
        if not markdown[start:close].strip(mark[0]):  # as in f****, where Discord itself would eat two stars
            yield Token("stray", start, markdown[start:close], in_spoiler)
        elif "`" in mark:
            yield Token("code", start, markdown[start:close], in_spoiler)
        else:
            yield Token("opens", start, mark, in_spoiler)
            yield from _tokens(markdown, start + len(mark), close - len(mark), in_spoiler=in_spoiler or mark == SPOILER)
            yield Token("closes", close - len(mark), mark, in_spoiler)


def _longest_pair(markdown: str, start: int, end: int, never_closed: set[str]) -> tuple[str, int]:
    """Return the mark of the pair that starts here, if any, and where the pair ends."""
    longest = "", 0
    for mark in _MARKS[markdown[start]]:
        if mark in never_closed or not markdown.startswith(mark, start, end):
            continue
        if pair := _PAIRS[mark].match(markdown, start, end):
            longest = (mark, pair.end()) if pair.end() > longest[1] else longest
        elif mark not in _ITALICS and not markdown.startswith("`", start + len(mark)):
            never_closed.add(mark)  # no closing mark is left, so a later search would fail too
    return longest
