"""Makes the commands that a message names tappable. Renderers write them in backticks, as `/survival me`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from discord import Embed

from cogs.framework.page import CONTENT, DESCRIPTION, EMBED_CHARACTERS, Page

# Quotations and code blocks hold people's own words, so they are matched only to be passed over.
_COMMAND = re.compile(r"^> [^\n]*|```.*?```|(?<![\\`])`/(?P<name>[a-z][a-z -]*)`", re.MULTILINE | re.DOTALL)


def link_commands(page: Page, ids: Mapping[str, int]) -> Page:
    """Return the page with links for the commands in `ids`, by full name, wherever the longer text still fits."""
    if not any("`/" in (text or "") for text in [page.content, *(embed.description for embed in page.embeds)]):
        return page
    embeds = [_linked_embed(embed, ids) for embed in page.embeds]
    content = page.content and _linked(page.content, ids, CONTENT)
    return replace(page, content=content, embeds=embeds if sum(map(len, embeds)) <= EMBED_CHARACTERS else page.embeds)


def _linked_embed(embed: Embed, ids: Mapping[str, int]) -> Embed:
    linked = embed.copy()
    linked.description = embed.description and _linked(embed.description, ids, DESCRIPTION)
    return linked


def _linked(markdown: str, ids: Mapping[str, int], limit: int) -> str:
    def link(found: re.Match[str]) -> str:
        name = found["name"]
        return f"</{name}:{ids[name]}>" if name in ids else found[0]

    linked = _COMMAND.sub(link, markdown)
    return linked if len(linked) <= limit else markdown
