"""Notices: what the bot has to tell one audience, stored in the outbox until it arrives."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from pydantic import BaseModel, ConfigDict


class Notice(BaseModel):
    """Something to tell one person. Its kind and fields are stored data: add fields only with a default."""

    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True)
    kind: ClassVar[str]


class PublicNotice(Notice):
    """A notice that anyone may read, and so the only sort that can be posted in a channel."""


@dataclass(frozen=True, slots=True)
class AddressedNotice:
    """A notice and where it is going."""

    notice: Notice
    address: int
    is_dm: bool
    guild_id: int | None
    host_id: int | None
    about_id: int | None

    def as_row(self, now: datetime) -> dict[str, object]:
        """Return the outbox row that delivers it."""
        return {
            "guild_id": self.guild_id,
            "address": self.address,
            "is_dm": self.is_dm,
            "host_id": self.host_id,
            "about_id": self.about_id,
            "kind": self.notice.kind,
            "payload": self.notice.model_dump_json(),
            "nonce": secrets.token_hex(10),
            "queued_at": now,
            "due_at": now,
        }
