"""Carries the bot's HTTP requests to their routes, past the token check, the rate limits and any faults."""

import asyncio
import json
import math
from functools import partial

from aiohttp import web

from tests.wire.standin.entities import TOKEN, ApiError
from tests.wire.standin.faults import Fault, Faults
from tests.wire.standin.rate_limits import OF_INTERACTIONS, RateLimits
from tests.wire.standin.routes import Routes

PREFIX = "/api/v10"
NO_FAULT = Fault()

# discord.py wants Via on a 429, and a limit before it sends in parallel.
HEADERS = {
    "Via": "1.1 wire",
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "0.001",
}
JSON_HEADERS = HEADERS | {"Content-Type": "application/json"}


class Api:
    def __init__(self, world):
        self.faults = Faults()
        self.rate_limits = RateLimits(world)
        self.round_trip = 0.0
        """Seconds that the network adds to each request, half of them in each direction."""
        self.routes = Routes(world)
        self.requests = []
        """Each as "METHOD /path"."""
        self.downloads = []
        """The name of each attachment that the bot has fetched."""
        self.unknown = []
        """Requests for routes that the stand-in lacks."""
        self._world = world

    def mount(self, router):
        for route, handler in self.routes.table().items():
            method, path = route.split()
            router.add_route(method, PREFIX + path, partial(self._serve, route, handler))
        router.add_get("/files/{message}/{name}", self._serve_file)
        router.add_route("*", "/{rest:.*}", self._serve_unknown)

    async def _serve(self, route, handler, request):
        path = request.path.removeprefix(PREFIX)
        line = f"{request.method} {path}"
        try:
            body = await _read(request)
        except (ConnectionError, ValueError):  # the bot died in the middle of it
            return web.Response(status=400)
        await self._travel()
        self.requests.append(line)
        if not path.startswith(OF_INTERACTIONS) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _error(ApiError(401, 0, "401: Unauthorized"))

        verdict = self.rate_limits.judge(route, request.match_info)
        fault = NO_FAULT if verdict.retry_after else self.faults.meet(line) or NO_FAULT
        if verdict.retry_after:
            response = _too_many(verdict.retry_after, verdict.is_global)
        elif fault.status == 429:
            response = _too_many(fault.retry_after, fault.is_global)
        elif fault.status or fault.drop == "before":
            response = _error(ApiError(fault.status or 500, fault.code, "Injected fault"))
        else:
            unasked = path.endswith("/callback") and "with_response" not in request.query
            response = _carry_out(handler, body, request.match_info, with_body=not unasked)
        response.headers.update(verdict.headers)
        await self._travel()
        if fault.hold:
            await fault.hold.wait()
        if fault.drop and request.transport:
            request.transport.abort()
        return response

    async def _travel(self):
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    async def _serve_file(self, request):
        message = self._world.messages[int(request.match_info["message"])]
        self.downloads.append(request.match_info["name"])
        return web.Response(body=message.files[request.match_info["name"]])

    async def _serve_unknown(self, request):
        self.unknown.append(f"{request.method} {request.path}")
        return _error(ApiError(404, 0, "404: Not Found"))


async def _read(request):
    if request.method == "GET":
        return request.query
    if request.content_type == "application/json":
        return json.loads(await request.read())
    form = await request.post()
    uploads = {part.filename: part.file.read() for part in form.values() if isinstance(part, web.FileField)}
    return json.loads(form.get("payload_json", "{}")) | {"uploads": uploads}


def _carry_out(handler, body, path_parts, *, with_body):
    try:
        result = handler(body, **path_parts)
    except ApiError as error:
        return _error(error)
    if result is None or not with_body:
        return web.Response(status=204, headers=HEADERS)
    return web.Response(body=json.dumps(result).encode(), headers=JSON_HEADERS)


def _error(error):
    body = {"code": error.code, "message": str(error)}
    return web.Response(status=error.status, body=json.dumps(body).encode(), headers=JSON_HEADERS)


def _too_many(retry_after, is_global):
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    scope = (
        {"X-RateLimit-Scope": "global", "X-RateLimit-Global": "true"} if is_global else {"X-RateLimit-Scope": "user"}
    )
    headers = {"Via": HEADERS["Via"], "Content-Type": "application/json", "Retry-After": str(math.ceil(retry_after))}
    return web.Response(status=429, body=json.dumps(body).encode(), headers=headers | scope)
