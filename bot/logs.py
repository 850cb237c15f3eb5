"""Logging that cannot hold a token, key, sheet or action."""

import logging
import traceback
from types import TracebackType
from typing import Any

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]

# These describe code or the machine. Other exceptions quote the values they failed on, which may be secrets.
SAFE_TO_QUOTE = (AttributeError, ImportError, NameError, OSError, TypeError)


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception came from and its type, and its message only where that is safe."""

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        """Describe the exception and each of its causes, outermost first."""
        error, parts = ei[1], []
        while error is not None:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + describe(error))
            error = error.__cause__
        return "\nCaused by:\n".join(parts)


def describe(error: BaseException) -> str:
    """Name an exception, with its message or its codes but no user's data."""
    name = type(error).__name__
    if isinstance(error, SAFE_TO_QUOTE):
        return f"{name}: {error}"
    codes = [getattr(error, field, None) for field in ("status", "code", "sqlstate", "sqlite_errorname")]
    return " ".join([name, *(str(code) for code in codes if code)])


def report_stray(_: object, context: dict[str, Any]) -> None:
    """Log an exception that no task caught. asyncio's own report would quote its values."""
    logging.getLogger("asyncio").error("%s", context["message"].partition("(")[0], exc_info=context.get("exception"))


def configure(level: str) -> None:
    """Log to standard error. Libraries stay quieter than `level`: their debug output holds whole payloads."""
    ours = logging.getLevelNamesMapping()[level]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=max(ours, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(max(ours, logging.INFO))
    logging.getLogger("discord.client").setLevel(max(ours, logging.WARNING))  # so that a failed start is one line
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(ours)
