"""simcord stores a server's overrides of who may use a command, but lacks the route that lists them."""

from functools import cache
from typing import Any

from simcord.http.router import RequestContext, route


@cache
def add_route() -> None:
    route("GET", "/applications/{application_id}/guilds/{guild_id}/commands/permissions")(_list_overrides)


def _list_overrides(request: RequestContext) -> list[dict[str, Any]]:
    stored, guild_id = request.backend.command_permissions.items(), request.int_arg("guild_id")
    return [{"id": str(target), "permissions": given} for (guild, target), given in stored if guild == guild_id]
