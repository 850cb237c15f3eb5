"""Serves simcord's page with the demo's bar on it, under simcord's own checks of host, origin and secret."""

import socket
from importlib.resources import files

from aiohttp import web
from simcord.preview import _server

from bot.demo.window import Window

BAR_FILES = {"/bar.js": "application/javascript", "/bar.css": "text/css"}
BAR_TAGS = '<link rel="stylesheet" href="/bar.css"><script type="module" src="/bar.js"></script>'


class Server(_server.PreviewServer):
    """Answers on a socket that is listening already."""

    def __init__(self, window: Window, listener: socket.socket) -> None:
        super().__init__(window)
        self._window, self._listener = window, listener

    async def start(self) -> None:
        """Serve simcord's routes and the bar's."""
        vars(_server)["web"] = web  # simcord imports it in the method that this one replaces
        app = web.Application()
        app.add_routes(
            [
                web.get("/", self._page),
                *(web.get(path, self._static) for path in self._STATIC_FILES if path != "/"),
                web.post("/api/pages", self._pages),
                web.delete("/api/pages/{context_id}", self._delete_page),
                web.get("/api/state", self._state),
                web.get("/api/commands", self._commands),
                web.get("/api/action-result", self._action_result),
                web.post("/api/action", self._action),
                web.get("/api/assets/{asset_id}", self._asset),
                *(web.get(path, self._bar_file) for path in BAR_FILES),
                web.get("/bar", self._bar),
                web.post("/bar/move", self._move),
                web.post("/bar/others", self._others),
            ]
        )
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self.runner.setup()
        await web.SockSite(self.runner, self._listener).start()
        self.port = self._listener.getsockname()[1]

    async def _page(self, request: web.Request) -> web.Response:
        page: web.Response = await self._index(request)
        html = (page.text or "").replace("SimCord Preview", "Last Standing demo")
        page.text = html.replace("</head>", f"{BAR_TAGS}</head>").replace("<body>", f"<body>{_read('/bar.html')}")
        return page

    async def _bar_file(self, request: web.Request) -> web.Response:
        return web.Response(
            text=_read(request.path), content_type=BAR_FILES[request.path], headers=self._SECURITY_HEADERS
        )

    async def _bar(self, request: web.Request) -> web.Response:
        self._admit(request)
        return web.json_response(self._window.bar(), headers=self._SECURITY_HEADERS)

    async def _move(self, request: web.Request) -> web.Response:
        self._admit(request)
        try:
            await self._window.move(request.query["who"], request.query["where"])
        except KeyError:
            raise web.HTTPBadRequest(text="No such person or place.") from None
        return web.json_response({"note": ""})

    async def _others(self, request: web.Request) -> web.Response:
        self._admit(request)
        return web.json_response({"note": await self._window.let_others_play()})

    def _admit(self, request: web.Request) -> None:
        if not self._authorized(request):
            raise web.HTTPUnauthorized


def _read(path: str) -> str:
    return files("bot.demo").joinpath(f"static{path}").read_text(encoding="utf-8")
