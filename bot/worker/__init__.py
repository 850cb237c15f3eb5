"""Runs work that a stranger can make heavy in another process, with limits on its time and memory.

A thread would not do: a regular expression or a parser in C holds the interpreter's lock, so every click would wait
for it, and a thread can be neither stopped nor kept from taking all memory.

A function must be importable by its name, and its arguments and result must pickle. It runs in the caller's
language, and its `Refusal` is raised here.
"""

import asyncio
import pkgutil
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot import language
from bot.errors import Refusal
from bot.worker import processes
from bot.worker.processes import Limits, TooHeavy

__all__ = ["ImportedLater", "TooHeavy", "build", "read", "working_for"]

P = ParamSpec("P")
T = TypeVar("T")

READING = Limits(seconds=3, megabytes=150)
BUILDING = Limits(seconds=60, megabytes=600)
MOST_JOBS_EACH = 4

# Each thread watches one process. A person has one job running at a time, so the other thread is free for others.
_readers = ThreadPoolExecutor(2, "reading")
_builders = ThreadPoolExecutor(2, "building")

_person: ContextVar[int | None] = ContextVar("person", default=None)
_turns = WeakValueDictionary[int | None, asyncio.Lock]()
_unfinished = Counter[int | None]()


def working_for(user_id: int) -> None:
    """Count the current task's jobs as this person's. The bot's own jobs take turns as if they were one person's."""
    _person.set(user_id)


async def read(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Parse something that a person sent, which should take a moment. It never waits behind another's `build`."""
    return await _run(_readers, READING, partial(function, *args, **kwargs))


async def build(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Make a picture or a large file, which may take a while."""
    return await _run(_builders, BUILDING, partial(function, *args, **kwargs))


@dataclass(frozen=True)
class ImportedLater:
    """Stands for the function called `module:function`, so that the bot itself need not import its libraries."""

    name: str

    def __call__(self, *args: object) -> Any:
        return pkgutil.resolve_name(self.name)(*args)

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (self.name,)  # so it is imported before the job's limits start to count


async def _run(threads: ThreadPoolExecutor, limits: Limits, job: Callable[[], T]) -> T:
    abandoned, job = threading.Event(), partial(language.call_in, language.in_use(), job)
    async with _turn(_person.get()):
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, processes.run, job, limits, abandoned)
        finally:
            abandoned.set()


@asynccontextmanager
async def _turn(person: int | None) -> AsyncIterator[None]:
    if person is not None and _unfinished[person] >= MOST_JOBS_EACH:
        raise Refusal("I am still working on what you sent before. Wait for my answer, then try again.")
    _unfinished[person] += 1
    try:
        async with _turns.setdefault(person, asyncio.Lock()):
            yield
    finally:
        _unfinished[person] -= 1
        if not _unfinished[person]:
            del _unfinished[person]
