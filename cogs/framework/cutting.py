"""Cuts Markdown into pieces that each read as they did in the whole."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from cogs.framework.markdown import CODE_BLOCK, QUOTE, ZERO_WIDTH, Token, tokens

_HEADING = re.compile(r"(?:> )?(?:#{1,3} .*|[^\w*]*\*\*[^*]+\*\*:?|.*:(?:\*\*)?)")
_SPACE = re.compile(r"\s*")


def pieces(markdown: str, limit: int) -> Iterator[str]:
    """Yield pieces of at most `limit` characters. What is open at a cut is closed, and opened again in the next."""
    found = list(tokens(markdown)) if len(markdown) > limit else []
    start, line_start, lead = 0, 0, ""
    marks: list[str] = []
    while len(lead) + len(markdown) - start > limit:
        first, last = (bisect_right(found, at, key=lambda token: token.end) for at in (start, start + limit))
        nearby, room = found[first : last + 1], limit - len(lead)
        while True:
            end = _best_cut(markdown, start, max(room, 1), nearby)
            marks_at_end = _marks_open_at(end, marks, nearby)
            still_open = marks_at_end + [code.fence for code in nearby if _is_cut_code(code, end)]
            piece = lead + markdown[start:end].rstrip() + "".join(reversed(still_open))
            if len(piece) <= limit or room <= 1:
                break
            room -= len(piece) - limit
        yield piece
        resume = _resume_at(markdown, end, keep_indent=CODE_BLOCK in still_open)
        line_start = max(line_start, markdown.rfind("\n", start, resume) + 1)
        quote = QUOTE if markdown.startswith(QUOTE, line_start) else ""
        start, marks = max(resume, line_start + len(quote)), marks_at_end
        lead = quote + "".join(f"{mark}\n{quote}" if mark == CODE_BLOCK else mark for mark in still_open)
        if CODE_BLOCK not in still_open and (still_open or line_start < end):
            lead += ZERO_WIDTH  # so that what follows cannot become a heading or a list, or join a mark
    if start < len(markdown):
        yield lead + markdown[start:]


def ends_on_heading(markdown: str) -> bool:
    """Tell whether the last line only introduces the next: it is a heading, is in bold or ends in a colon."""
    return bool(_HEADING.fullmatch(markdown.rstrip("\n> ").rpartition("\n")[2]))


def _best_cut(markdown: str, start: int, room: int, nearby: Sequence[Token]) -> int:
    """Return where to cut: at a line's end or a space if possible, and never so as to split a token or empty a pair."""
    head = markdown[start : start + room]
    length = next((length for gap in ("\n", " ") if (length := head.rfind(gap)) > room // 2), room)
    while head[length:].startswith("\n") and ends_on_heading(head[:length]):
        before = head[:length].rstrip("\n> ").rfind("\n")
        if before < room // 4:
            break
        length = before
    at = start + length
    for token in reversed(nearby):
        if token.end < at and not _SPACE.fullmatch(markdown, token.end, at):
            break
        is_long = token.kind not in ("opens", "closes") and len(token.text) > max(room // 2, 2)
        if is_long and _is_cut_code(token, at):
            at = min(at, token.end - len(token.fence) - 1)
            is_long = at > token.start + len(token.fence)
        inside = token.start < at < token.end and not is_long
        if token.start < at and (inside or token.kind == "opens"):
            at = token.start if token.start > start else at
        elif token.kind == "closes" and token.start >= at and _SPACE.fullmatch(markdown, at, token.start):
            at = start + len(markdown[start:at].rstrip()) - 1
    return max(at, start + 1)


def _is_cut_code(token: Token, at: int) -> bool:
    return token.kind == "code" and token.start < at < token.end


def _marks_open_at(at: int, open_before: Sequence[str], nearby: Sequence[Token]) -> list[str]:
    marks = list(open_before)
    for token in nearby:
        if token.kind == "opens" and token.end <= at:
            marks.append(token.text)
        elif token.kind == "closes" and token.end <= at:
            marks.pop()
    return marks


def _resume_at(markdown: str, end: int, *, keep_indent: bool) -> int:
    space = _SPACE.match(markdown, end)
    assert space is not None
    return end + space[0].rfind("\n") + 1 if keep_indent else space.end()
