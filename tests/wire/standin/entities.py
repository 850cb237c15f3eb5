"""The things that Discord holds, and their shapes on the wire."""

from __future__ import annotations

import asyncio
import itertools
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

TOKEN = "wire.not-a-real.token"
EPOCH_MS = 1_420_070_400_000

EPHEMERAL, LOADING = 1 << 6, 1 << 7
EVERYDAY, ALL_PERMISSIONS = 0x58_8005_CC40, (1 << 53) - 1
BUTTON, MENU, TEXT_BOX, PEOPLE_MENU, LABEL, FILE_BOX = 2, 3, 4, 5, 18, 19

_counter = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - EPOCH_MS) << 22 | next(_counter) % (1 << 22)


def embed_text(embed):
    parts = [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
    parts += [item[key] for item in embed.get("fields", ()) for key in ("name", "value")]
    return [part for part in [*parts, embed.get("footer", {}).get("text")] if part]


def _walk(components):
    for item in components:
        yield item
        yield from _walk(item.get("components", ()))


class ApiError(Exception):
    """Answered to the bot as an HTTP status with one of Discord's error codes."""

    def __init__(self, status, code, text):
        super().__init__(text)
        self.status, self.code = status, code


@dataclass(eq=False)
class Entity:
    id: int = field(default_factory=snowflake, kw_only=True)

    @cached_property
    def created_at(self):
        return datetime.fromtimestamp(((self.id >> 22) + EPOCH_MS) / 1000, UTC).isoformat()


@dataclass(eq=False)
class User(Entity):
    name: str
    bot: bool = False
    dms_open: bool = True

    def json(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None, "bot": self.bot}


@dataclass(eq=False)
class Guild(Entity):
    name: str
    channels: list[Channel] = field(default_factory=list, repr=False)
    members: dict[User, int] = field(default_factory=dict, repr=False)
    """Each member's permissions."""
    available: bool = True
    bot_joined_at: str = "2020-01-01T00:00:00+00:00"

    @property
    def general(self):
        return self.channels[0]

    def member_json(self, user):
        return {
            "user": user.json(),
            "roles": [],
            "flags": 0,
            "joined_at": self.bot_joined_at if user.bot else user.created_at,
            "deaf": False,
            "mute": False,
            "permissions": str(self.members[user]),
        }

    def json(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.id),
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYDAY), "position": 0}],
            "member_count": len(self.members),
            "members": [self.member_json(user) for user in self.members if user.bot],
            "channels": [channel.json() for channel in self.channels],
            "threads": [],
        }


@dataclass(eq=False)
class Channel(Entity):
    """A server's text channel, or the DMs between the bot and `recipient`."""

    name: str
    guild: Guild | None = None
    recipient: User | None = None
    messages: list[Message] = field(default_factory=list, repr=False)
    """Oldest first, ephemeral and deleted ones included."""

    @property
    def history(self):
        return [message for message in self.messages if not (message.deleted or message.only_for)]

    def admits(self, user):
        return user in self.guild.members if self.guild else user is self.recipient

    def json(self):
        if self.guild is None:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.json()]}
        place = {"guild_id": str(self.guild.id), "name": self.name, "position": 0, "permission_overwrites": []}
        return {"id": str(self.id), "type": 0, **place}


@dataclass(eq=False)
class Message(Entity):
    channel: Channel
    author: User
    body: dict = field(default_factory=dict)
    """Replaced by an edit and never changed in place, so `copy.copy(message)` is the message as it was."""
    only_for: User | None = None
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    deleted: bool = False

    @property
    def components(self):
        return list(_walk(self.body.get("components", ())))

    @property
    def buttons(self):
        """The buttons that can be pressed, by label."""
        return {
            item.get("label"): item for item in self.components if item["type"] == BUTTON and not item.get("disabled")
        }

    @property
    def text(self):
        embeds = [part for embed in self.body.get("embeds", ()) for part in embed_text(embed)]
        return "\n".join(filter(None, [self.body.get("content"), *embeds]))

    @property
    def is_placeholder(self):
        """Whether it only stands in for an answer that is still to come."""
        return bool(self.body.get("flags", 0) & LOADING) or self.body.get("content") == "…"

    def is_shown_to(self, user):
        return not self.deleted and self.only_for in (None, user) and self.channel.admits(user)

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.json(),
            "timestamp": self.created_at,
            **_BLANK_MESSAGE,
            **self.body,
        }


_BLANK_MESSAGE = {
    "type": 0,
    "content": "",
    "embeds": [],
    "components": [],
    "attachments": [],
    "mentions": [],
    "mention_roles": [],
    "mention_everyone": False,
    "pinned": False,
    "tts": False,
    "flags": 0,
    "edited_timestamp": None,
}


@dataclass(eq=False)
class Interaction(Entity):
    user: User
    channel: Channel
    source: Message | None
    """The message whose control was used."""
    sent_at: float = field(default_factory=time.perf_counter)
    ack_seconds: float | None = None
    """Until the first response, which may be only a deferral."""
    answer_seconds: float | None = None
    """Until the person saw a message or a form."""
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    message: Message | None = None
    """The first message that was sent or changed in answer."""
    form: dict | None = None
    suggestions: list[dict] = field(default_factory=list)
    original: Message | None = None
    """What Discord calls the original response."""
    followups: list[Message] = field(default_factory=list)

    @property
    def age(self):
        return time.perf_counter() - self.sent_at

    def show(self, *, message=None, form=None):
        if not self.answered.is_set() and not (message and message.is_placeholder):
            self.message, self.form, self.answer_seconds = message, form, self.age
            self.answered.set()
