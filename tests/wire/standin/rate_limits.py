"""How often Discord lets a bot ask, and the headers and 429s with which it says so.

The 50 a second, the headers and the body of a 429 are documented. The other figures are what bots' authors report.
"""

import time
from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
FOLLOW_UPS = Limit("follow-ups", 30, 60)
IN_A_CHANNEL = {
    "POST /channels/{channel}/messages": Limit("messages", 5, 5),
    "PATCH /channels/{channel}/messages/{message}": Limit("edits", 5, 5),
}
FOLLOW_UP_ROUTE = "POST /webhooks/{_}/{token}"
OF_INTERACTIONS = ("/interactions/", "/webhooks/")


class Verdict(NamedTuple):
    headers: dict[str, str]
    retry_after: float | None = None
    """Set if the request is refused."""
    is_global: bool = False


class Window:
    """Opens with its first request, and admits so many until it closes."""

    def __init__(self, limit):
        self.limit, self.left, self._closes = limit, 0, 0.0

    @property
    def seconds_left(self):
        return round(max(self._closes - time.monotonic(), 0) + 0.001, 3)

    def admit(self):
        if (now := time.monotonic()) >= self._closes:
            self.left, self._closes = self.limit.requests, now + self.limit.seconds
        if not self.left:
            return False
        self.left -= 1
        return True

    def headers(self):
        return {
            "X-RateLimit-Bucket": self.limit.name,
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(self.left),
            "X-RateLimit-Reset": f"{time.time() + self.seconds_left:.3f}",
            "X-RateLimit-Reset-After": str(self.seconds_left),
        }


class RateLimits:
    def __init__(self, world):
        self.enforced = False
        self.refusals = []
        """The name of the limit behind each 429."""
        self._world = world
        self._windows = {}

    def judge(self, route, path_parts):
        """Count one request to a route, written as in `Routes.table`."""
        if not self.enforced:
            return Verdict({})
        if route == FOLLOW_UP_ROUTE and (interaction := self._world.interactions.get(int(path_parts["token"]))):
            return self._count(FOLLOW_UPS, interaction.channel.id, hidden=True)
        if route.split()[1].startswith(OF_INTERACTIONS):
            return Verdict({})
        overall = self._count(GLOBAL, None, hidden=True)
        if overall.retry_after or route not in IN_A_CHANNEL:
            return overall
        return self._count(IN_A_CHANNEL[route], path_parts["channel"], hidden=False)

    def _count(self, limit, place, *, hidden):
        """A hidden limit has no headers that warn of it."""
        window = self._windows.setdefault((limit, place), Window(limit))
        admitted = window.admit()
        headers = {} if hidden else window.headers()
        if admitted:
            return Verdict(headers)
        self.refusals.append(limit.name)
        return Verdict(headers, window.seconds_left, limit is GLOBAL)
