"""Starts worker processes as they are needed, and kills one whose job passes a limit.

The limits are watched from outside, which works alike on Linux, macOS and Windows.
"""

import io
import logging
import multiprocessing
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import psutil

from bot.errors import Refusal
from bot.worker import child

log = logging.getLogger(__name__)

T = TypeVar("T")

WATCH_EVERY_SECONDS = 0.02
GRACE_SECONDS = 30
"""On top of a job's own time, by the clock: for starting the process, and for a machine that is busy."""
MOST_IDLE_MEGABYTES = 250
"""Python seldom gives memory back, so a process that has grown past this is not kept."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    """Of CPU time, so that a busy machine refuses no more than an idle one."""
    megabytes: int
    """On top of what the process holds once it has the job."""


class TooHeavy(Refusal):
    """A job passed a limit, or brought its process down."""

    def __init__(self) -> None:
        super().__init__("That took more time or memory than I can give it. Try something smaller or simpler.")


_idle: deque["_Process"] = deque()


def run(job: Callable[[], T], limits: Limits, abandoned: threading.Event) -> T:
    """Block until the job is done, has passed a limit or is abandoned."""
    request = _Interruptible()
    pickle.dump(job, request)
    while True:
        process = _take()
        try:
            outcome = process.run(request.getvalue(), limits, abandoned)
        except (EOFError, OSError, psutil.Error):
            process.kill()
            if not process.has_worked:  # any other may have died long ago, while it was idle
                log.warning("A worker process died")
                raise TooHeavy from None
        except BaseException:
            process.kill()
            raise
        else:
            process.rest()
            if isinstance(outcome, Exception):
                raise outcome
            result: T = outcome
            return result


def _take() -> "_Process":
    try:
        return _idle.pop()
    except IndexError:
        return _Process()


class _Interruptible(io.BytesIO):
    """Pickling holds the interpreter's lock until it calls Python code, as it does here after every 64 KB."""

    def write(self, data: Any, /) -> int:
        return super().write(data)


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=child.serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._meter = psutil.Process(self._process.pid)
        self._size = 0.0
        self.has_worked = False

    def run(self, request: bytes, limits: Limits, abandoned: threading.Event) -> Any:
        """Return the job's result or its exception."""
        patience = limits.seconds + GRACE_SECONDS
        deadline = time.perf_counter() + patience

        def receive(passed_a_limit: Callable[[], bool]) -> Any:
            while not self._pipe.poll(WATCH_EVERY_SECONDS):
                if abandoned.is_set():
                    raise TooHeavy
                if passed_a_limit() or time.perf_counter() > deadline:
                    log.warning("A job passed %g seconds or %d MB, and was stopped", limits.seconds, limits.megabytes)
                    raise TooHeavy
            return self._pipe.recv()

        self._pipe.send(patience)
        self._pipe.send_bytes(request)
        receive(lambda: False)  # it has imported what the job needs
        most_seconds, most_megabytes = self._seconds() + limits.seconds, self._megabytes() + limits.megabytes
        outcome = receive(lambda: self._seconds() > most_seconds or self._megabytes() > most_megabytes)
        self._size = self._megabytes()
        self.has_worked = True
        return outcome

    def rest(self) -> None:
        if self._size > MOST_IDLE_MEGABYTES:
            self.kill()
        else:
            _idle.append(self)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _seconds(self) -> float:
        spent = self._meter.cpu_times()
        return float(spent.user + spent.system)

    def _megabytes(self) -> float:
        return float(self._meter.memory_info().rss / 2**20)
