"""Lets code that uses old paths go on using the old names of arguments, fields and methods too."""

import inspect
from collections.abc import Callable
from enum import Enum
from functools import cache, wraps
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any

from bot.old_paths.table import CLASSES, WORDS


def accept(found: Any) -> Any:
    """Return what an old path leads to, able to take old words. Classes are changed only once such a path is used."""
    _extend_classes()
    return _with_old_arguments(found) if inspect.isfunction(found) else found


@cache
def _extend_classes() -> None:
    for path, members in CLASSES.items():
        cls = resolve_name(path)
        for name, method in list(vars(cls).items()):
            if inspect.isfunction(method) and (accepting := _with_old_arguments(method)) is not method:
                setattr(cls, name, accepting)
        for old in members:
            present = getattr(cls, WORDS[old], None)
            is_shared = inspect.isfunction(present) or isinstance(present, Enum)
            type.__setattr__(cls, old, present if is_shared else property(attrgetter(WORDS[old])))


@cache
def _with_old_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    takes = inspect.signature(function).parameters
    renamed = {old: new for old, new in WORDS.items() if new in takes and old not in takes}
    if not renamed or hasattr(function, "old_arguments"):
        return function

    @wraps(function)
    def accepting(*arguments: Any, **named: Any) -> Any:
        given_by_old_name = {new: named.pop(old) for old, new in renamed.items() if old in named}
        return function(*arguments, **named | given_by_old_name)

    vars(accepting)["old_arguments"] = renamed
    return accepting
