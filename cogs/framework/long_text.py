"""Lays out a view that can hold any amount of people's prose: at once if that is quick, or else in a worker process.

So an ordinary page waits neither for a process to start nor for someone's export.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from itertools import accumulate
from typing import TypeVar

from bot import worker
from cogs.framework.page import Page

V = TypeVar("V")

MARKS = "*_~|`\\<>#:]@¯\n\r\u2028\u2029"
"""The characters at which `prose` has work to do."""
COST_OF_A_MARK = 50
COST_OF_A_TEXT = 100
MOST_COST_AT_ONCE = 150_000
"""Costs are counted in characters of plain text. This much takes up to about 50 ms."""


async def lay_out(render: Callable[[V, int], Page], view: V, page: int) -> Page:
    """Return `render(view, page)`. The view is made of dataclasses and tuples."""
    is_slow = any(cost > MOST_COST_AT_ONCE for cost in accumulate(map(_cost, _texts(view))))
    return await worker.build(render, view, page) if is_slow else render(view, page)


def _cost(text: str) -> int:
    return COST_OF_A_TEXT + len(text) + COST_OF_A_MARK * sum(map(text.count, MARKS))


def _texts(value: object) -> Iterator[str]:
    if type(value) is str and value:  # not the value of an enum
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _texts(getattr(value, field.name))
