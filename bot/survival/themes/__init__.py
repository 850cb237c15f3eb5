"""The words of a game with no GM. They are data: a theme is a TOML file, and changes no rule."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot import language
from bot.language import Language

FOREST = "forest.toml"

Forms = dict[str, str]
"""A place or a thing in each form that the lines need, such as "to the Boathouse". Each has a `name`."""


class Theme(BaseModel, frozen=True):
    places: dict[str, Forms]
    scenery: dict[str, tuple[str, ...]]
    things: dict[str, Forms]
    lines: dict[str, tuple[str, ...]]


def in_use() -> Theme:
    """Return the forest in the language in use, or in English if that language's folder does not have it."""
    return _forest(language.in_use())


@cache
def _forest(wanted: Language) -> Theme:
    translated = Path(wanted.folder, wanted.locale, FOREST)
    file = translated if translated.exists() else Path(__file__).with_name(FOREST)
    return Theme.model_validate(tomllib.loads(file.read_text("utf-8")))
