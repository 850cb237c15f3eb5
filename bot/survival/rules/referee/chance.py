"""What the game key decides: the map, the fire's order, finds, ties and what computer players do."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from bot import dice

T = TypeVar("T")


def pick(key: bytes, question: str, answers: Sequence[T]) -> T:
    """Pick by a die with a side for each answer. The same key and question always give the same one."""
    return answers[dice.roll(key, 0, question, len(answers)).value - 1]


def shuffled(key: bytes, question: str, things: Iterable[T]) -> list[T]:
    """Draw the things one by one, each by the key's next die."""
    left = list(things)
    return [left.pop(dice.roll(key, index, question, len(left)).value - 1) for index in range(len(left))]


def luck(key: bytes, question: str) -> Random:
    """Return a source of many draws. The same key and question always give the same ones."""
    return Random(dice.entry_key(key, question))
