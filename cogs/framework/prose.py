"""Shows what people write with its own formatting. It cannot reach beyond its block or pass for the bot's words.

Prose is shown in one of three ways: in an embed of its own, as a quotation, or as an excerpt in quotation marks.
Names are not prose: `text.escape` shows them exactly as typed.
"""

import re

from discord import Embed

from cogs.framework import markdown, text
from cogs.framework.markdown import QUOTE, SPOILER, ZERO_WIDTH
from cogs.framework.page import DESCRIPTION

INNER_QUOTE = "▎"
"""Discord cannot put one quotation inside another, so a bar stands in for the inner one."""
HIDDEN = "▒▒▒"

_HEADING = re.compile(r"^((?:>+ |[-*] | )*)(?:#{1,3} +)+", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^ *(?:>>>|>) ", re.MULTILINE)
_EVERYONE = re.compile(r"@(?=everyone|here)")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
_BLANK_LINES = re.compile(r"\n\s*\n")


def contained(written: str) -> str:
    """Return Markdown that leaves nothing open. Links show their address, and headings, which are the bot's, go."""
    written = text.printable(_LINE_END.sub("\n", written)).strip()
    written = _EVERYONE.sub(f"@{ZERO_WIDTH}", _HEADING.sub(r"\1", written)).replace("](", "] (")
    pieces, done = [], 0
    for token in markdown.tokens(written):
        shown = token.text
        if token.kind == "stray":
            shown = "".join(f"\\{character}" for character in shown)
        elif token.kind == "code" and token.in_spoiler:  # Discord would end the spoiler there
            shown = shown.replace("|", f"|{ZERO_WIDTH}")
        pieces += [written[done : token.start], shown]
        done = token.end
    return "".join([*pieces, written[done:]])


def embeds(written: str, limit: int = DESCRIPTION) -> list[Embed]:
    """Give prose embeds of its own, in which it looks as an ordinary message would. The caller says whose it is."""
    return [Embed(description=piece) for piece in text.split(contained(written), limit)]


def quote(written: str) -> str:
    """Set prose apart among the bot's own lines. No line of the bot's own is ever a quotation."""
    lines = _QUOTE_MARK.sub(INNER_QUOTE, _BLANK_LINES.sub("\n\n", contained(written)))
    return "\n".join(QUOTE + line for line in lines.split("\n")) if lines else ""


def excerpt(written: str, limit: int) -> str:
    """Show the start of some prose on one line of at most `limit` characters, in quotation marks."""
    line = contained(" ".join(written.replace("```", "`").split()))
    if len(line) > limit - len("“”"):
        line = markdown.cut(line, limit - len("“…”"))[0] + "…"
    return f"“{line}”" if line else ""


def is_cut(written: str, limit: int) -> bool:
    """Tell whether an excerpt of this length leaves something out."""
    return excerpt(written, limit) != excerpt(written, 4 * len(written) + limit)


def plain(written: str, limit: int) -> str:
    """Show the start of some prose where Discord has no formatting, as in a menu. Its spoilers are left out."""
    kept, done = [], 0
    for token in markdown.tokens(written):
        if token.kind in ("opens", "closes") and (token.text == SPOILER or not token.in_spoiler):
            kept.append(HIDDEN if (token.kind, token.text) == ("closes", SPOILER) else written[done : token.start])
            done = token.end
    return text.clip("".join([*kept, written[done:]]), limit)
