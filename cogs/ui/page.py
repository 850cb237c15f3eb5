"""One message, described apart from how it is sent."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

Item = discord.ui.Item[discord.ui.View]

CONTENT = 2000
DESCRIPTION = 4096
MENU_OPTIONS = 25


@dataclass(frozen=True, slots=True)
class Upload:
    """A file to attach. An embed shows a picture as `attachment://name`."""

    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True, slots=True)
class Page:
    """A message. It pings the people in `pings` and nobody else, whatever its text says."""

    content: str | None = None
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Item]] = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        """Return the arguments that send it as a new message."""
        return self._common() | ({"files": self._files()} if self.uploads else {})

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments that make an existing message into it."""
        return self._common() | {"attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in row:
                item.row = number
                view.add_item(item)
        view.stop()  # a stopped view is never kept in memory; the router answers its controls by their ids
        people = [discord.Object(person) for person in self.pings]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=people or False, replied_user=False)
        return {"content": self.content, "embeds": self.embeds, "view": view, "allowed_mentions": mentions}

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(upload.data), upload.name, description=upload.alt) for upload in self.uploads]
