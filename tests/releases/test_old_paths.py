"""The old import paths, used as code that was written for 1.0 uses them."""

import ast
from pathlib import Path

import pytest

from bot.old_paths.table import MODULES, NAMES
from bot.survival.usecases.gm import desk
from tests.services.survival.forest import Forest

ROOT = Path(__file__).parents[2]


async def test_a_game_is_played_with_old_paths_arguments_and_fields(runtime):
    from bot.survival.caller import Person

    from bot.survival import desk as old_desk
    from bot.survival import hosting
    from bot.survival.views.gm import Place, Screen

    game = await Forest.create(runtime)
    await hosting.transfer(runtime, game.by(4), heir=Person(50, "next"))
    view = await old_desk.look(runtime, game.gm, place=Place(Screen.TOOLS))
    assert (view.heir.name, view.place.screen) == ("next", Screen.TOOLS)
    async with runtime.rehearsal() as tx:
        assert tx.envelopes == []


def test_patching_an_old_path_reaches_the_function_where_it_is_now():
    from bot.survival import desk as old_desk

    look = desk.look
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(old_desk, "look", print)
        assert desk.look is print
    assert desk.look is look


def test_what_was_never_released_is_not_found():
    with pytest.raises(ImportError):
        from bot.outbox import Pigeon  # noqa: F401


def test_nothing_else_in_the_project_uses_an_old_path():
    def is_old(module, name):
        gone = not (ROOT / f"{module}.{name}".replace(".", "/")).is_dir() and f"{module}.{name}" in MODULES
        moved = module in MODULES and not list((ROOT / module.replace(".", "/")).glob(f"{name}*"))
        return gone or moved or name in NAMES.get(module, ())

    files = [file for folder in ("bot", "cogs", "tests") for file in (ROOT / folder).rglob("*.py")]
    using = {
        file.name
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and any(is_old(node.module, alias.name) for alias in node.names)
    }
    assert using == {"test_old_paths.py"}
