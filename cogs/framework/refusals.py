"""How a refusal looks, with the person's own words handed back so that they are not lost."""

import re

from cogs.framework import text
from cogs.framework.page import CONTENT, Page, Upload

LONGEST_MESSAGE = 1800
COMMANDS = re.compile(
    r"(?<![\w/])/(?:help|forget-me|(?:endurance|survival|gm)(?:-admin)?(?: tribe| story| fix)? [a-z]+)(?![\w/])"
)
"""A refusal is plain text, so the commands that it names are found by their form."""


def as_markdown(message: str) -> str:
    """Escape a plain-text message, and mark the commands in it so that they can be tapped."""
    return COMMANDS.sub(r"`\g<0>`", text.escape(message))


def refusal(message: str, handed_back: str = "") -> Page:
    """Show a plain-text refusal. Words that a code block would alter, or that do not fit, come back as a file."""
    content = text.start(as_markdown(message), LONGEST_MESSAGE)
    if not handed_back.strip():
        return Page(content)
    inline = f"{content}\n\nHere is what you wrote:\n```\n{handed_back}\n```"
    if len(inline) <= CONTENT and "`" not in handed_back and handed_back.replace("\n", "").isprintable():
        return Page(inline)
    upload = Upload("your-text.txt", handed_back.encode(errors="replace"))
    return Page(f"{content}\n\nWhat you wrote is in this file.", uploads=[upload])
