"""One message, described apart from how it is sent."""

import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.app.client import Bot

Item = dict[str, Any]
"""A button or a menu, as Discord's API describes it."""

CONTENT = 2000
DESCRIPTION = 4096
EMBEDS, EMBED_CHARACTERS = 10, 6000
MENU_OPTIONS = 25


@dataclass(frozen=True, slots=True)
class Upload:
    """A file to attach. An embed shows a picture as `attachment://name`."""

    name: str
    data: bytes
    alt: str | None = None
    instead: Sequence["Page"] = ()
    """What the outbox posts in its place where Discord limits uploads."""


@dataclass(frozen=True, slots=True)
class Page:
    """A message. It pings the people in `pings` and nobody else, whatever its text says.

    With embeds it needs `content` too: that is what a phone's notification shows, so it must hold no secret.
    """

    content: str | None = None
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Item]] = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        return self._common() | ({"files": self._files()} if self.uploads else {})

    def to_edit(self) -> dict[str, Any]:
        return self._common() | {"attachments": self._files()}

    def to_json(self) -> dict[str, Any]:
        """Return the API's own form of `to_edit`, for a page with no uploads."""
        return {
            "content": self.content,
            "embeds": [embed.to_dict() for embed in self.embeds],
            "components": self._components(),
            "attachments": [],
            "allowed_mentions": {"parse": [], "users": list(self.pings)},
        }

    def _common(self) -> dict[str, Any]:
        people = [discord.Object(person) for person in self.pings]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=people or False, replied_user=False)
        view = _Rows(self._components())
        return {"content": self.content, "embeds": self.embeds, "view": view, "allowed_mentions": mentions}

    def _components(self) -> list[dict[str, Any]]:
        rows = ([item for item in row if item.get("options") != []] for row in self.rows)
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in rows if row]

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(upload.data), upload.name, description=upload.alt) for upload in self.uploads]


@dataclass(frozen=True, slots=True)
class TwoStepPage(Page):
    """The outbox sends it as it is, and then edits it into what `complete` returns, if that is anything."""

    complete: Callable[[], Awaitable[Page | None]] = field(kw_only=True)


@dataclass(frozen=True, slots=True)
class WatchedPage(Page):
    """Once the outbox has sent it, `on_sent` is given the bot, the channel's id and the message's."""

    on_sent: Callable[[Bot, int, int], None] = field(kw_only=True)


class _Rows(discord.ui.View):
    """Carries ready-made rows through discord.py. It is stopped at once, so it is never kept in memory."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows
