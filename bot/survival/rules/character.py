"""A character, as the sheet describes them."""

from dataclasses import dataclass
from enum import StrEnum

from bot.survival.rules.stats import Stat, Stats


class Text(StrEnum):
    """The fields that a player fills with words, in the order of the sheet."""

    NAME = "name"
    AGE = "age"
    DESCRIPTION = "description"
    GIFT = "gift"


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    age: str
    description: str
    gift: str
    stats: Stats

    def as_json(self) -> dict[str, str | int]:
        """Return the nine fields, flat and in the order of the sheet."""
        texts = {field.value: getattr(self, field) for field in Text}
        return texts | {stat.value: self.stats[stat] for stat in Stat}


ERASED = "(erased)"
"""Stands in for the words of someone who has asked to be forgotten."""
