"""Reads Discord's Markdown far enough to know which marks pair up, and cuts it without leaving any open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

SPOILER = "||"
QUOTE = "> "
ZERO_WIDTH = "\u200b"
_LONGEST_TOKEN = 200

_TOKEN = re.compile(
    r"""
    (?= [\\<h`|~*_] | ^ ) (?:                                                # passes quickly over plain text
      (?P<whole> \\[^0-9A-Za-z\s]                                            # an escape
               | <(?: a?:\w+:\d+ | [@\#][!&]?\d+ | t:-?\d+(?::\w)? | /[-\w\ ]+:\d+ )>  # an emoji, a mention, a time
               | https?://[^\s<>|`*\\]*[^\s<>|`*\\_~]                        # a link
               | ^(?:>\ )?\ *\*(?=\ ) )                                      # a bullet
    | (?P<code> (?<!`) (?: ```[^`](?:(?!```).)*``` | ``[^`](?:[^`]|`(?!`))*`` | `[^`]+` ) (?!`) )
    | (?P<stray> ` | \\(?=\n|\Z) | \|{4} | (?<=\|)\|(?!\|) | (?<!\S)\*(?!\S) )
    | (?P<mark> \|\| | ~~ | \*\* | __ | \* | (?<![^\W_])_ | _(?![^\W_]) )
    )
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


@dataclass(slots=True)
class Token:
    """A piece of Markdown that is more than plain text. A `stray` one opens something that nothing closes."""

    kind: Literal["whole", "code", "stray", "opens", "closes"]
    start: int
    text: str
    in_spoiler: bool = False

    @property
    def end(self) -> int:
        """Where the text after it starts."""
        return self.start + len(self.text)


def tokens(markdown: str) -> list[Token]:
    """Find the tokens, in order. Spoilers pair up first, and no other pair may be half inside one."""
    found, marks = [], []
    for match in _TOKEN.finditer(markdown):
        kind = match.lastgroup
        token = Token("whole" if kind == "whole" else "code" if kind == "code" else "stray", match.start(), match[0])
        found.append(token)
        if kind == "mark":
            marks.append(token)
    _pair([mark for mark in marks if mark.text == SPOILER])
    hidden = False
    for token in found:
        hidden ^= token.text == SPOILER and token.kind != "stray"
        token.in_spoiler = hidden
    _pair(marks)
    for link, after in pairwise(found):
        if link.text.startswith("http") and (after.kind, after.start, after.text[0]) == ("stray", link.end, "_"):
            after.kind = "whole"  # it closes nothing, so it is the end of the address
    return found


def cut(markdown: str, limit: int) -> tuple[str, str]:
    """Return a start of at most `limit` characters, and the rest. What is open is closed, and opened again."""
    found = tokens(markdown[: limit + _LONGEST_TOKEN])
    if any(token.kind == "stray" for token in found):  # its partner may come later
        found = tokens(markdown)
    room = limit
    while True:
        at = _best_cut(markdown, room, found)
        still_open = list(_open_at(at, found))
        head = markdown[:at].rstrip() + "".join(reversed(still_open))
        if len(head) <= limit or room <= 1:
            return head, _reopened(markdown, at, still_open)
        room -= len(head) - limit


def _pair(marks: list[Token]) -> None:
    waiting: dict[str, Token] = {}
    for mark in marks:
        opener = waiting.get(mark.text)
        if mark.kind != "stray":  # a spoiler's edge: whatever was opened inside it can no longer be closed
            waiting = {text: token for text, token in waiting.items() if not token.in_spoiler}
        elif opener is None:
            waiting[mark.text] = mark
        elif opener.in_spoiler == mark.in_spoiler:
            waiting.pop(mark.text).kind, mark.kind = "opens", "closes"


def _best_cut(markdown: str, room: int, found: list[Token]) -> int:
    """Cut at a line's end or a space if there is one, and never inside a token or beside a mark that it would empty."""
    head = markdown[:room]
    at = next((at for gap in ("\n", " ") if (at := head.rfind(gap)) > room // 2), room)
    for token in reversed(found):
        is_long = token.kind in ("code", "whole") and len(token.text) > max(room // 2, 2)
        if token.kind == "code" and is_long and token.start < at < token.end:
            at = min(at, token.end - len(_fence(token)) - 1)
            is_long = at > token.start + len(_fence(token))
        inside = token.start < at < token.end and not is_long
        if token.start < at and (inside or (token.kind == "opens" and not markdown[token.end : at].strip())):
            at = token.start or at
        elif token.kind == "closes" and token.start >= at and not markdown[at : token.start].strip():
            at = max(len(markdown[:at].rstrip()) - 1, 1)
    return at


def _open_at(at: int, found: list[Token]) -> Iterator[str]:
    marks: list[str] = []
    for token in found:
        if token.kind == "opens" and token.end <= at:
            marks.append(token.text)
        elif token.kind == "closes" and token.end <= at:
            marks.remove(token.text)
        elif token.kind == "code" and token.start < at < token.end:
            marks.append(_fence(token))
    yield from marks


def _reopened(markdown: str, at: int, still_open: list[str]) -> str:
    rest = markdown[at:].lstrip()
    starts_line = "\n" in markdown[at : len(markdown) - len(rest)]
    line = rest if starts_line else markdown[markdown.rfind("\n", 0, at) + 1 :]
    quote = QUOTE if line.startswith(QUOTE) else ""
    if starts_line:
        rest = rest.removeprefix(quote)
    elif rest and not still_open:
        rest = ZERO_WIDTH + rest  # what was in the middle of a line must not become a heading or a list
    reopening = "".join(f"{mark}\n{quote}" if mark == "```" else mark for mark in still_open)
    return rest and quote + reopening + rest


def _fence(code: Token) -> str:
    return next(fence for fence in ("```", "``", "`") if code.text.startswith(fence) and code.text.endswith(fence))
