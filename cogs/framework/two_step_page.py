"""A post that should not wait for its picture."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from cogs.framework.page import Page


@dataclass(frozen=True, slots=True)
class TwoStepPage(Page):
    """The outbox sends it as it is, and then edits it into what `complete` returns, if that is anything."""

    complete: Callable[[], Awaitable[Page | None]] = field(kw_only=True)
