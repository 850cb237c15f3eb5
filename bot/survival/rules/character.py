"""A character, as the sheet describes them."""

from dataclasses import dataclass
from enum import StrEnum

from bot.language import Text
from bot.survival.rules.stats import Stat, Stats


class TextField(StrEnum):
    """The fields that a player fills with words, in the order of the sheet."""

    NAME = "name"
    AGE = "age"
    DESCRIPTION = "description"
    GIFT = "gift"


FIELD_NAMES = {
    TextField.NAME: Text("Name"),
    TextField.AGE: Text("Age"),
    TextField.DESCRIPTION: Text("Description"),
    # For translators: The one thing that a character brings into the game.
    TextField.GIFT: Text("Gift"),
}


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    age: str
    description: str
    gift: str
    stats: Stats

    def as_json(self) -> dict[str, str | int]:
        """Return the nine fields, flat and in the order of the sheet."""
        texts = {field.value: getattr(self, field) for field in TextField}
        return texts | {stat.value: self.stats[stat] for stat in Stat}
