"""Turns a PostgreSQL URL, as a hosting service hands it out, into what asyncpg understands.

asyncpg reads most of libpq's options itself. It sends any other to the server as a setting, and the server's refusal
names it.
"""

import ssl
from typing import Any

from sqlalchemy import URL

CONNECT_SECONDS = 10
SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


class BadOption(ValueError):
    """An option of the URL cannot be followed. The message names it."""


def connect_arguments(url: URL) -> dict[str, Any]:
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    options.pop("pgbouncer", None)  # the bot works the same way with a pooler and without
    if switch := options.pop("ssl", None):
        options.setdefault("sslmode", SSL_SWITCH.get(switch.lower(), switch))
    arguments: dict[str, Any] = {"timeout": _seconds(options.pop("connect_timeout", "0")) or CONNECT_SECONDS}
    # asyncpg has no channel binding. Checking the certificate also stops someone who poses as the server.
    if _requires_binding(options.pop("channel_binding", "prefer")) or options.get("sslrootcert") == "system":
        arguments["ssl"] = _verifying(options)
    return arguments | {"dsn": url.set(query=options).render_as_string(hide_password=False)}


def _seconds(value: str) -> int:
    if not value.isdecimal():
        raise BadOption("connect_timeout must be a whole number of seconds")
    return int(value)


def _requires_binding(value: str) -> bool:
    if value not in ("require", "prefer", "disable"):
        raise BadOption("channel_binding must be require, prefer or disable")
    return value == "require"


def _verifying(options: dict[str, str]) -> ssl.SSLContext:
    authority = options.get("sslrootcert", "system")
    try:
        context = ssl.create_default_context(cafile=None if authority == "system" else authority)
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
    except OSError as error:
        raise BadOption(f"a file that sslrootcert, sslcert or sslkey names cannot be read ({error.strerror})") from None
    return context
