"""Who is asking, and what is offered while they type."""

from typing import NamedTuple


class Caller(NamedTuple):
    """Who is asking, and where. `nonce` is the id of their interaction."""

    guild_id: int
    channel_id: int
    user_id: int
    nonce: int


class Suggestion(NamedTuple):
    """Something to offer while a person types."""

    label: str
    value: str
