"""How a refusal looks, with the person's own words handed back so that they are not lost."""

from cogs.framework import text
from cogs.framework.page import CONTENT, Page, Upload

LONGEST_MESSAGE = 1800


def refusal(message: str, handed_back: str = "") -> Page:
    """Show a plain-text refusal. Words that a code block would alter, or that do not fit, come back as a file."""
    content = text.split(text.escape(message), LONGEST_MESSAGE)[0]
    if not handed_back.strip():
        return Page(content)
    inline = f"{content}\n\nHere is what you wrote:\n```\n{handed_back}\n```"
    if len(inline) <= CONTENT and "`" not in handed_back and handed_back.replace("\n", "").isprintable():
        return Page(inline)
    upload = Upload("your-text.txt", handed_back.encode(errors="replace"))
    return Page(f"{content}\n\nWhat you wrote is in this file.", uploads=[upload])
