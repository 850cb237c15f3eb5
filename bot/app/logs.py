"""Logging that cannot hold a token, key, sheet or action, and that never keeps the bot waiting."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from types import TracebackType
from typing import Any

from bot.errors import describe_error

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class SecretFreeFormatter(logging.Formatter):
    """Shows where an exception came from and its type, and its message only where that is safe."""

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        """Describe the exception and each of its causes, outermost first."""
        error, parts = ei[1], []
        while error is not None:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + describe_error(error))
            error = error.__cause__
        return "\nCaused by:\n".join(parts)


def report_uncaught(_: object, context: dict[str, Any]) -> None:
    """Log an exception that no task caught. asyncio's own report would quote its values."""
    logging.getLogger("asyncio").error("%s", context["message"].partition("(")[0], exc_info=context.get("exception"))


@contextmanager
def to_standard_error(level: str) -> Iterator[None]:
    """Log from a thread, since a write blocks while a pipe is full or text is selected in a Windows console."""
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    _configure(level, QueueHandler(lines))
    writer = QueueListener(lines, logging.StreamHandler())
    writer.start()
    try:
        yield
    finally:
        writer.stop()


def _configure(level: str, handler: logging.Handler) -> None:
    """Keep libraries quieter than `level`: their debug output holds whole payloads."""
    ours = logging.getLevelNamesMapping()[level]
    logging.captureWarnings(True)
    handler.setFormatter(SecretFreeFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=max(ours, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(max(ours, logging.INFO))
    logging.getLogger("discord.client").setLevel(max(ours, logging.WARNING))  # so that a failed start is one line
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(ours)
