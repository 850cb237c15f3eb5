"""How a refusal looks, with the person's own words handed back so that they are not lost."""

import re
from collections.abc import Iterable
from itertools import accumulate

from bot.language import _
from cogs.framework import text
from cogs.framework.page import CONTENT, Page, Upload

LONGEST_MESSAGE = 1800
_AFTER_A_SLASH = re.compile(r"(?<![\w/])/([a-z-]+(?: [a-z-]+){0,2})(?![\w/])")
_commands: set[str] = set()


def learn_commands(names: Iterable[str]) -> None:
    """Remember the full names of the bot's commands, so that `as_markdown` can find them in a refusal."""
    _commands.update(names)


def as_markdown(message: str) -> str:
    """Escape a plain-text message, and mark the commands in it so that they can be tapped."""
    return _AFTER_A_SLASH.sub(_marked, text.escape(message))


def refusal(message: str, handed_back: str = "") -> Page:
    """Show a plain-text refusal. Words that a code block would alter, or that do not fit, come back as a file."""
    content = text.start(as_markdown(message), LONGEST_MESSAGE)
    if not handed_back.strip():
        return Page(content)
    inline = "\n".join([content, "", _("Here is what you wrote:"), "```", handed_back, "```"])
    if len(inline) <= CONTENT and "`" not in handed_back and handed_back.replace("\n", "").isprintable():
        return Page(inline)
    upload = Upload("your-text.txt", handed_back.encode(errors="replace"))
    return Page(content + "\n\n" + _("What you wrote is in this file."), uploads=[upload])


def _marked(found: re.Match[str]) -> str:
    starts = accumulate(found[1].split(), "{} {}".format)
    name = next((start for start in starts if start in _commands), None)
    return f"`/{name}`{found[1].removeprefix(name)}" if name else found[0]
