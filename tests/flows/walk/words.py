"""What people type. A field is known by its *source*, which is a command's name or a control's prefix, and its name."""

import io
import re

from PIL import Image

from tests.flows.survival.table import sheet

SECRET_FIELDS = {
    r"(gm note|gm\.note|gm story world|gm\.place) text|.* secret": "note",
    r"(gm narrate|gm\.narrate|gm\.together|gm fix narration|gm\.amend\.text) text": "narration",
    r"(gm whisper|gm\.whisper|gm\.answer|sv\.question) text|gm\b.* reason|.* question": "private",
    r"(survival say|sv\.say) text": "talk",
    r"gm\.scene text|.* scene": "scene",
    r"sv\.(sheet|build) name": "name",
    r"sv\.sheet (age|description|gift)": "sheet",
    r".* (action|words)": "action",
    r".* (place|carrying)": "state",
    r".* label": "label",
    r".* epitaph": "epitaph",
}
"""The kind of secret that each `source field` takes. `secrecy.READERS` says who may read each kind."""

TIMES = ["2h", "3 days", "1 day", "2027-01-15 20:00 UTC"]
KIN = ["Ash", "Birch", "Cedar", "Dune", "Elm", "Fern"]
PLAIN_FIELDS = {
    r".* stats": ["finesse", "none", "strength+finesse", "intellect", "magic"],
    r".* difficulty": ["-3", "0", "4", "-10"],
    r".* change": ["-1", "-1", "1", "2"],
    r".* (part|turns|remind_in)": ["1", "1", "2"],
    r"(survival act|sv\.act) turns": ["1", "2", "3", "8"],
    r".* max_players": ["4", "25"],
    r".* skip_late": ["1"],
    r".* (extend|by|at|closes_in|turn_length)": TIMES,
    r".* starts": ["10m", "2h", "8pm ET"],
    r".* computer_players": ["0", "1", "3"],
    r".* tribes": ["River, Ember"],
    r".* tribe": ["River", "Ember"],
    r".* kin": KIN,
    r".* theme": ["liner", "liner", "forest", "server"],
    r".* name": ["The Pines", "Midwinter", "River", "Gale"],
    r"sv\.sheet stats": ["Strength: -2\nFinesse: 3\nIntellect: 0\nCharisma: -4\nLunacy: 1"],
}
"""What is likely to be accepted. The last line that matches counts, and any other field gets `PROSE`."""

PROSE = ["On they go.", "*Rain* falls, and ||someone|| waits."]
ODD = ["-", "0", "-999", "?", "#1", "@everyone <@&1> [x](https://a.b) ```", "ß" * 4000, "_*" * 2000, "a\nb", "🌲"]


def _picture():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "green").save(file, "PNG")
    return file.getvalue()


NO_PICTURE = b"no picture"
FILES = [("picture.png", _picture()), ("picture.png", _picture()), ("picture.png", NO_PICTURE), ("a.toml", b"a = 1")]
FILES += [("theme.toml", b'fire = "Gale"')]


def _look_up(table, source, field):
    return [value for pattern, value in table.items() if re.fullmatch(pattern, f"{source} {field}")]


class Words:
    """One person's typing, in one step."""

    def __init__(self, walk, member, game):
        self._walk, self._rng, self._member, self._game = walk, walk.rng, member, game

    def marker(self, kind):
        return self._walk.secrets.plant(kind, self._member, self._walk.facts)

    def likely(self, source, field):
        """Something that the field may well accept, or None if nothing is known of it."""
        if kinds := _look_up(SECRET_FIELDS, source, field):
            return self.marker(kinds[0])
        if plain := _look_up(PLAIN_FIELDS, source, field):
            return self._rng.choice(plain[-1])
        match field:
            case "character" | "killer":
                return self._players(1)[0]
            case "characters" | "strangers":
                first, second = self._players(2)
                return f"{first} as {self.marker('disguise')}, {second}"
            case "conditions":
                return f"{self.marker('state')}: -1, 2 turns; {self.marker('note')}: secret"
        return None

    def text(self, source, field, longest):
        if self._rng.random() < 0.04:
            return self._rng.choice(ODD)[:longest]
        return (self.likely(source, field) or self._rng.choice(PROSE))[:longest]

    def sheet(self, **stats):
        name, texts = self.marker("name"), {field: self.marker("sheet") for field in ("age", "description", "gift")}
        return sheet(name, **texts, **stats)

    def dm(self):
        kinds = [self.sheet, lambda: f"Action: {self.marker('action')}", lambda: self._rng.choice(ODD)[:2000]]
        return self._rng.choice([*kinds, *[lambda: self.marker("dm")] * 3])()

    def _players(self, how_many):
        facts = self._walk.facts
        cast = facts.cast(self._game, *(["alive"] if self._rng.random() < 0.8 else [])) or facts.cast(self._game)
        names = [each["player_name"] for each in cast]
        return self._rng.sample(names if len(names) >= how_many else ["ann", "bob"], how_many)
