"""Ways to spoil the bot's requests."""

import asyncio
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal


@dataclass
class Fault:
    """What happens to the next `times` requests that match a glob such as "POST /channels/*/messages"."""

    pattern: str = "*"
    status: int | None = None
    """Answer with this error instead of carrying the request out."""
    code: int = 0
    retry_after: float = 0.1
    is_global: bool = False
    """With `retry_after`, what a 429 says."""
    drop: Literal["before", "after"] | None = None
    """Cut the connection, before or after the request takes effect."""
    hold: asyncio.Event | None = None
    """Carry the request out, but keep its answer back until this is set."""
    times: float = 1

    @property
    def spent(self):
        return self.times <= 0


class Faults:
    def __init__(self):
        self.weather = None
        """If set, a function that gives a fault, or None, for each request that meets no planned one."""
        self._planned = []

    def plan(self, pattern, **how):
        self._planned.append(Fault(pattern, **how))
        return self._planned[-1]

    def meet(self, line):
        for fault in self._planned:
            if not fault.spent and fnmatchcase(line, fault.pattern):
                fault.times -= 1
                return fault
        return self.weather and self.weather(line)
