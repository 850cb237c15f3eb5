"""How the GM's commands are answered."""

from bot.app.client import Interaction
from cogs.framework import respond, text
from cogs.framework.page import CONTENT, Page
from cogs.survival.render.frame import as_pages, told


async def reply(interaction: Interaction, *lines: str, replaced: str = "") -> None:
    """Answer privately. A command acts at once, so any text that it has `replaced` is handed back."""
    *earlier, last = text.pack(filter(None, lines), CONTENT - 200)  # commands named in it grow when they are linked
    pages = as_pages(told("This is what it replaced", replaced), line=last) if replaced else [Page(last)]
    await respond.private(interaction, *map(Page, earlier), *pages)
