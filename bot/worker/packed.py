"""Holds a job's many items in little memory while they are gathered."""

import pickle
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Packed(Generic[T]):
    """Items that are kept pickled, part by part. In memory, a text with one emoji takes four times the room."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def extend(self, items: Iterable[T]) -> None:
        self._parts.append(pickle.dumps(list(items)))

    def __iter__(self) -> Iterator[T]:
        for part in self._parts:
            yield from pickle.loads(part)

    def __repr__(self) -> str:
        return repr(list(self))
