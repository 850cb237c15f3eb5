"""Starts worker processes as they are needed, and kills one whose job passes a limit.

The limits are watched from outside, which works alike on Linux, macOS and Windows. A pipe has no timeout, so each is
read in a thread of its own, which is unblocked when the process dies.
"""

import atexit
import io
import logging
import multiprocessing
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass
from typing import Any, TypeVar

import psutil

from bot.errors import Refusal
from bot.language import Text
from bot.worker import child

log = logging.getLogger(__name__)

T = TypeVar("T")

WATCH_EVERY_SECONDS = 0.02
GRACE_SECONDS = 30
"""On top of a job's own time, by the clock: for starting the process, and for a machine that is busy."""
ANSWER_SECONDS = 2
"""For an idle process to say that it is awake, and for a killed one to end."""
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
        super().__init__(Text("That took more time or memory than I can give it. Try something smaller or simpler."))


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
            log.warning("A worker process died or hung")
            if not process.has_worked:  # a used process may have died while idle, so the job is tried again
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


@atexit.register
def _kill_idle() -> None:
    """Kill the idle processes before multiprocessing's own exit handler, which would wait for ever on a hung one."""
    while _idle:
        _idle.pop().kill()


class _Interruptible(io.BytesIO):
    """A buffer that lets other threads run during pickling: its `write` is Python code, called after every 64 KB."""

    def write(self, data: Any, /) -> int:
        return super().write(data)


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=child.serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._talker = futures.ThreadPoolExecutor(1, "worker pipe")
        self._meter = psutil.Process(self._process.pid)
        self._size = 0.0
        self.has_worked = False

    def run(self, request: bytes, limits: Limits, abandoned: threading.Event) -> Any:
        """Return the job's result or its exception. Raise `TimeoutError` if the process hangs before it has begun."""
        patience = limits.seconds + GRACE_SECONDS
        deadline = time.perf_counter() + patience

        def answer(until: float, message: bytes = b"", give_up: Callable[[], bool] = lambda: False) -> Any:
            exchange = self._talker.submit(self._exchange, message)
            while futures.wait([exchange], WATCH_EVERY_SECONDS).not_done:
                if abandoned.is_set():
                    raise TooHeavy
                if give_up() or time.perf_counter() > until:
                    raise TimeoutError
            try:
                return exchange.result()
            finally:
                del exchange  # with its exception it makes a cycle, which would keep the pipe and the request

        answer(time.perf_counter() + ANSWER_SECONDS if self.has_worked else deadline, pickle.dumps(patience))
        answer(deadline, request)  # it has imported what the job needs
        most_seconds, most_megabytes = self._seconds() + limits.seconds, self._megabytes() + limits.megabytes

        def passed_a_limit() -> bool:
            return self._seconds() > most_seconds or self._megabytes() > most_megabytes

        try:
            outcome = answer(deadline, give_up=passed_a_limit)
        except TimeoutError:
            log.warning("A job passed %g seconds or %d MB, and was stopped", limits.seconds, limits.megabytes)
            raise TooHeavy from None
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
        self._process.join(ANSWER_SECONDS)
        self._talker.shutdown(wait=False)  # it may still be using the pipe, which closes itself once it is dropped

    def _exchange(self, message: bytes) -> Any:
        if message:
            self._pipe.send_bytes(message)
        return self._pipe.recv()

    def _seconds(self) -> float:
        spent = self._meter.cpu_times()
        return float(spent.user + spent.system)

    def _megabytes(self) -> float:
        return float(self._meter.memory_info().rss / 2**20)
