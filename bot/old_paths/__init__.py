"""Keeps released import paths working. Nothing in this project uses them: `table` lists the present ones."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.old_paths import old_words
from bot.old_paths.table import MODULES, NAMES


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None, /) -> ModuleSpec | None:
        if name in MODULES and not MODULES[name].startswith(f"{name}."):
            return ModuleSpec(name, _MovedModule(name, ""))
        if (name in MODULES or name in NAMES) and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _ChangedModule(name, spec.origin)
            return spec
        return None


class _MovedModule(SourceFileLoader):
    """Makes an old path lead to the very module that has its contents now, and gives that module the old names."""

    def exec_module(self, module: ModuleType) -> None:
        present = sys.modules[self.name] = import_module(MODULES[self.name])
        vars(present).update({name: old_words.accept(value) for name, value in list(vars(present).items())})
        vars(present).update({name: _look_up(self.name, name) for name in NAMES.get(self.name, ())})


class _ChangedModule(SourceFileLoader):
    """Loads a module that is still there, or has become a package, and has it look up the names that it lost."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_look_up, self.name)
        super().exec_module(module)


def _look_up(old_module: str, name: str) -> Any:
    renamed = NAMES.get(old_module, {}).get(name)
    is_submodule = PathFinder.find_spec(name, vars(sys.modules[old_module]).get("__path__", []))
    if not renamed and (old_module not in MODULES or name.startswith("_") or is_submodule):
        raise AttributeError(f"module {old_module!r} has no attribute {name!r}")
    path = renamed if renamed and ":" in renamed else f"{MODULES.get(old_module, old_module)}:{renamed or name}"
    return old_words.accept(resolve_name(path))


def install() -> None:
    """Have Python find the old paths."""
    sys.meta_path.insert(0, _Finder)
